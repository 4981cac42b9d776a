#pragma once

#include <emscripten/val.h>

#include <ranges>

#include "core/check/check.hpp"
#include "core/practice.hpp"
#include "core/read/read.hpp"

// The core's values as plain JavaScript values, which need no freeing. Their types are in api.ts and
// types.ts.
namespace mazewalk {

using emscripten::val;

inline val js(val value) { return value; }
inline val js(bool value) { return val(value); }
inline val js(std::integral auto number) { return val(static_cast<double>(number)); }
inline val js(std::string_view text) { return val(std::string(text)); }
inline val js(const std::string& text) { return val(text); }
inline val js(Direction direction) { return js(name(direction)); }
inline val js(Search search) { return js(search_names[static_cast<int>(search)]); }
inline val js(Verdict verdict) { return js(verdict_names[static_cast<int>(verdict)]); }
inline val js(Outcome outcome) { return js(outcome_names[static_cast<int>(outcome)]); }
inline val js(Fault fault) { return js(fault_names[static_cast<int>(fault)]); }

template <class T>
val js(const std::optional<T>& value) {
  return value ? js(*value) : val::undefined();
}

val js(const std::ranges::range auto& items) {
  val array = val::array();
  for (const auto& item : items) array.call<void>("push", js(item));
  return array;
}

// A copy, because a view of wasm memory is emptied when the memory grows.
template <class T>
val typed_array(const std::vector<T>& items) {
  return val(emscripten::typed_memory_view(items.size(), items.data())).template call<val>("slice");
}

struct Field {
  Field(const char* key, const auto& value) : key(key), value(js(value)) {}

  const char* key;
  val value;
};

inline val object(std::initializer_list<Field> fields) {
  val result = val::object();
  for (const Field& field : fields) {
    if (!field.value.isUndefined()) result.set(field.key, field.value);
  }
  return result;
}

inline val js(Cell cell) { return object({{"row", cell.row}, {"col", cell.col}}); }

inline val js(const Maze& maze) {
  return object({{"rows", maze.rows},
                 {"cols", maze.cols},
                 {"walls", typed_array(maze.walls)},
                 {"start", maze.start},
                 {"exit", maze.exit}});
}

inline val js(const Problem& problem) {
#define MAZEWALK_NAME(name) #name,
  static constexpr std::array names{MAZEWALK_PROBLEM_CODES(MAZEWALK_NAME)};
#undef MAZEWALK_NAME
  return object({{"code", val(names[static_cast<int>(problem.code)])},
                 {"line", problem.line},
                 {"numbers", problem.numbers},
                 {"text", problem.text}});
}

template <class T>
val js(const Result<T>& result) {
  if (!result) return object({{"problem", result.error()}});
  if constexpr (std::is_void_v<T>) {
    return object({});
  } else {
    return object({{"value", *result}});
  }
}

inline val js(const SymbolUse& use) {
  return object({{"symbol", use.symbol}, {"count", use.count}, {"wall", use.wall}});
}

inline val js(const Reading& reading) {
  return object({{"maze", reading.maze}, {"warnings", reading.warnings}, {"symbols", reading.symbols}});
}

inline val js(const OrderPreset& preset) {
  return object({{"name", preset.name}, {"order", *parse_order(preset.order)}});
}

inline val js(const Entry& entry) {
  return object({{"row", entry.cell.row},
                 {"col", entry.cell.col},
                 {"parent", entry.parent},
                 {"tried", entry.tried},
                 {"g", entry.g},
                 {"h", entry.h}});
}

inline val js(FoundPath path) { return object({{"step", path.step}, {"moves", path.moves}}); }

inline val js(const Move& move) {
  return object({{"kind", std::string_view(move.direction ? "push" : "pop")},
                 {"row", move.cell.row},
                 {"col", move.cell.col},
                 {"direction", move.direction}});
}

inline val js(const Score& score) {
  return object({{"moves", score.moves},
                 {"unaided", score.unaided},
                 {"mistakes", score.mistakes},
                 {"hints", score.hints}});
}

inline val js(const Printed& printed) {
  return object({{"row", printed.cell.row},
                 {"col", printed.cell.col},
                 {"d", printed.direction},
                 {"line", printed.line > 0 ? js(printed.line) : val::undefined()}});
}

inline val js(const Difference& difference) {
  return object({{"place", difference.place},
                 {"step", difference.step},
                 {"printed", difference.printed},
                 {"expected", difference.expected}});
}

inline val js(const Illegal& illegal) { return object({{"fault", illegal.fault}, {"at", illegal.at}}); }

inline val js(const Causes& causes) {
  return object({{"swapped", causes.swapped},
                 {"otherBase", causes.other_base},
                 {"reversed", causes.reversed},
                 {"directionsFromZero", causes.directions_from_zero},
                 {"order", causes.order},
                 {"search", causes.search},
                 {"exact", causes.exact}});
}

inline val js(const Marking& marking) {
  return object({{"outcome", marking.outcome},
                 {"cells", marking.cells},
                 {"difference", marking.difference},
                 {"illegal", marking.illegal},
                 {"causes", marking.causes}});
}

// One number, since building an object across the boundary costs ten times the step. walk.ts unpacks it.
inline double pack(const std::optional<Step>& step) {
  if (!step) return -1;
  const unsigned direction = step->direction ? static_cast<unsigned>(*step->direction) : 8;
  const unsigned reason = step->reason ? static_cast<unsigned>(*step->reason) : 3;
  const unsigned rest =
      static_cast<unsigned>(step->kind) | direction << 3U | reason << 7U | (step->cell.col + 1) << 9U;
  return ((step->cell.row + 1) * double{1 << 22}) + rest;
}

}  // namespace mazewalk
