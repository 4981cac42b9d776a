#pragma once

#include "core/check/marking.hpp"
#include "wasm/bindings/binding.hpp"

// What Check makes of an answer, for both the output that is pasted and the one that is recorded.
namespace mazewalk {

inline val js(Outcome outcome) { return js(outcome_names[static_cast<int>(outcome)]); }
inline val js(Fault fault) { return js(fault_names[static_cast<int>(fault)]); }
inline val js(Form form) { return js(form_names[static_cast<int>(form)]); }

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
  return object({{"swapped", causes.habits.swapped},
                 {"otherBase", causes.habits.other_base},
                 {"reversed", causes.habits.reversed},
                 {"directionsFromZero", causes.habits.directions_from_zero},
                 {"order", causes.order},
                 {"search", causes.search},
                 {"exact", causes.exact}});
}

inline val js(const Note& note) {
  return object({{"name", note.name()}, {"printed", note.printed}, {"expected", note.expected}});
}

inline val rows_and_cols(const std::vector<Cell>& cells) {
  std::vector<std::int32_t> numbers;
  numbers.reserve(2 * cells.size());
  for (const Cell cell : cells) numbers.insert(numbers.end(), {cell.row, cell.col});
  return typed_array(numbers);
}

inline val js(const Marking& marking) {
  const val released =
      object({{"outcome", marking.outcome},
              {"accepted", marking.accepted},
              {"cells", marking.cells},
              {"difference", marking.difference},
              {"illegal", marking.illegal},
              {"causes", marking.causes.empty() ? val::undefined() : js(marking.causes[0])}});
  return object({{"marking", released},
                 {"causes", marking.causes},
                 {"notes", marking.notes},
                 {"isPainting", marking.is_painting},
                 {"walksPart", marking.walks_part()},
                 {"walk", rows_and_cols(marking.walk)},
                 {"expectedWalk", rows_and_cols(marking.expected_walk)}});
}

}  // namespace mazewalk
