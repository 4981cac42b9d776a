// Conversion only. What can fail returns {value} or {problem}.
#include <emscripten/bind.h>
#include <emscripten/heap.h>
#include <malloc.h>

#include "core/editor.hpp"
#include "core/generate/generator.hpp"
#include "core/link.hpp"
#include "core/text.hpp"
#include "core/view.hpp"
#include "core/write/maze_text.hpp"
#include "core/write/report.hpp"
#include "wasm/from_js.hpp"
#include "wasm/to_js.hpp"

namespace mazewalk {
namespace {

using emscripten::class_;
using emscripten::function;

// Only here to put the list of codes into the generated types.
EMSCRIPTEN_DECLARE_VAL_TYPE(CodeName);

val with_maze(const val& maze, auto use) {
  return js(to_maze(maze).transform([&](Maze&& valid) { return js(use(std::move(valid))); }));
}

val try_with_maze(const val& maze, auto use) { return js(to_maze(maze).and_then(use)); }

val walk_handle(const Maze& maze, const val& options) {
  return val(std::shared_ptr(Walk::make(maze, to_walk_options(options))));
}

val constants() {
  return object({{"searches", search_names},
                 {"formats", format_names},
                 {"styles", style_names},
                 {"kinds", kind_names},
                 {"reasons", reason_names},
                 {"directions", direction_names},
                 {"offsets", direction_offsets},
                 {"presets", order_presets},
                 {"defaultOrder", default_order()},
                 {"maxSide", max_side},
                 {"maxTextBytes", max_text_bytes},
                 {"defaultBudget", default_budget},
                 {"maxBudget", max_budget}});
}

val status(const Walk& walk) {
  const Tally& tally = walk.tally();
  return object({{"steps", tally.steps},
                 {"pushes", tally.pushes},
                 {"pops", tally.pops},
                 {"paths", tally.paths},
                 {"largest", tally.largest},
                 {"size", walk.size()},
                 {"finished", walk.finished()},
                 {"pathCells", walk.has_path() ? walk.trail_size() : 0},
                 {"pathsKnown", walk.found_paths().size()},
                 {"shortestKnown", walk.shortest_found()}});
}

val path(const Walk& walk, std::size_t most) {
  const Grid& grid = walk.grid();
  std::vector<std::uint16_t> numbers(walk.has_path() ? 2 * std::min(most, walk.trail_size()) : 0);
  for (std::size_t i = 0; i < numbers.size(); i += 2) {
    const Cell cell = grid.cell(walk.trail_index(i / 2));
    numbers[i] = cell.row;
    numbers[i + 1] = cell.col;
  }
  return typed_array(numbers);
}

val view_window(const Walk& walk, const val& from, bool marks) {
  const Window window{from["top"].as<int>(), from["left"].as<int>(), from["rows"].as<int>(),
                      from["cols"].as<int>(), from["stride"].as<int>()};
  const Cell beyond = walk.grid().cell(walk.grid().size() - 1);
  return typed_array(fits(window, beyond.row, beyond.col) ? view(walk, window, marks)
                                                          : std::vector<std::uint8_t>{});
}

void bind_walk() {
  class_<Walk>("Walk")
      .smart_ptr<std::shared_ptr<Walk>>("Walk")
      .function(
          "next", +[](Walk& walk) { return pack(walk.next()); })
      .function(
          "last", +[](const Walk& walk) { return pack(walk.last()); })
      .function(
          "position", +[](const Walk& walk) { return walk.tally().steps; })
      .function(
          "approach",
          +[](Walk& walk, bool pops, std::uint32_t count, std::uint32_t effort) {
            return walk.approach({pops ? Goal::Of::pops : Goal::Of::steps, count}, effort);
          })
      .function("status", &status)
      .function("path", &path)
      .function("view", &view_window)
      .function(
          "entries", +[](const Walk& walk, std::size_t first,
                         std::size_t count) { return js(walk.entries(first, count)); })
      .function(
          "placeOf", +[](const Walk& walk, const val& cell) { return js(walk.place_of(to_cell(cell))); })
      .function(
          "foundPaths", +[](const Walk& walk, std::size_t first, std::size_t count) {
            return js(walk.found_paths() | std::views::drop(first) | std::views::take(count));
          });
  function(
      "walk", +[](const val& maze, const val& options) {
        return with_maze(maze, [&](const Maze& valid) { return walk_handle(valid, options); });
      });
  function(
      "walkBytes", +[](int rows, int cols, const val& options) {
        return Walk::most_bytes({rows, cols, {}, {}, {}}, to_walk_options(options));
      });
}

void bind_editor() {
  class_<Editor>("Editor")
      .smart_ptr<std::shared_ptr<Editor>>("Editor")
      .function(
          "maze", +[](const Editor& editor) { return js(editor.maze()); })
      .function(
          "outline",
          +[](const Editor& editor) {
            const Maze& maze = editor.maze();
            return object(
                {{"rows", maze.rows}, {"cols", maze.cols}, {"start", maze.start}, {"exit", maze.exit}});
          })
      .function(
          "isWall",
          +[](const Editor& editor, const val& cell) { return !editor.maze().is_open(to_cell(cell)); })
      .function(
          "walk",
          +[](const Editor& editor, const val& options) { return walk_handle(editor.maze(), options); })
      .function(
          "link", +[](const Editor& editor) { return js(encode_link(editor.maze())); })
      .function(
          "stroke",
          +[](Editor& editor, int tool, const val& from, const val& to) {
            return editor.stroke(static_cast<Tool>(tool), to_cell(from), to_cell(to));
          })
      .function(
          "replace",
          +[](Editor& editor, const val& maze) {
            return js(to_maze(maze).transform([&](Maze&& valid) { editor.replace(std::move(valid)); }));
          })
      .function(
          "resize", +[](Editor& editor, int rows, int cols) { return js(editor.resize(rows, cols)); })
      .function("endStroke", &Editor::end_stroke)
      .function("cancelStroke", &Editor::cancel_stroke)
      .function("clear", &Editor::clear)
      .function("canUndo", &Editor::can_undo)
      .function("canRedo", &Editor::can_redo)
      .function("undo", &Editor::undo)
      .function("redo", &Editor::redo);
  function(
      "editor", +[](const val& maze) {
        return with_maze(maze, [](Maze valid) { return val(std::make_shared<Editor>(std::move(valid))); });
      });
}

void bind_reading() {
  function(
      "readText", +[](std::string text, const val& options) {
        return js(read_text(std::move(text), to_read_options(options)));
      });
  function("checkPictureSize", +[](int width, int height) { return js(check_picture_size(width, height)); });
  function(
      "readPicture", +[](int width, int height, const val& brightness, const val& options) {
        return js(read_picture(width, height, to_bytes(brightness), to_read_options(options)));
      });
  function("parseOrder", +[](const std::string& text) { return js(parse_order(text)); });
  function("decodeLink", +[](const std::string& link) { return js(decode_link(link)); });
}

void bind_writing() {
  function(
      "writeMaze", +[](const val& maze, bool as_array) {
        return with_maze(maze, as_array ? write_c_array : write_drawing);
      });
  class_<Report>("Report")
      .smart_ptr<std::shared_ptr<Report>>("Report")
      .function("next", &Report::next)
      .function("done", &Report::done)
      .function("found", &Report::found)
      .function("hitLimit", &Report::hit_limit);
  function(
      "report", +[](const val& maze, const val& options, int format, int base, std::string warnings) {
        return with_maze(maze, [&](Maze valid) {
          const ReportOptions report{static_cast<Format>(format), base, std::move(warnings)};
          return val(std::make_shared<Report>(std::move(valid), to_walk_options(options), report));
        });
      });
}

void bind_lessons() {
  class_<Generator>("Generator")
      .smart_ptr<std::shared_ptr<Generator>>("Generator")
      .function("advance", &Generator::advance)
      .function("progress", &Generator::progress)
      .function("maze", +[](const Generator& generator) { return js(generator.maze()); });
  function(
      "generator", +[](int style, int rows, int cols, std::uint32_t seed, int loops) {
        return js(check_size(rows, cols).transform([&] {
          return val(std::shared_ptr(Generator::make({static_cast<Style>(style), rows, cols, seed, loops})));
        }));
      });

  class_<Practice>("Practice")
      .smart_ptr<std::shared_ptr<Practice>>("Practice")
      .function(
          "push", +[](Practice& practice, const val& cell) { return js(practice.push(to_cell(cell))); })
      .function(
          "pop", +[](Practice& practice) { return js(practice.pop()); })
      .function(
          "hint", +[](Practice& practice) { return js(practice.hint()); })
      .function(
          "score", +[](const Practice& practice) { return js(practice.score()); })
      .function("walk", +[](const Practice& practice) { return val(practice.walk()); });
  function(
      "practice", +[](const val& maze, const val& options) {
        return with_maze(maze, [&](const Maze& valid) {
          return val(std::make_shared<Practice>(valid, to_walk_options(options).order));
        });
      });
  function(
      "similarMaze", +[](const val& maze, const val& options, std::uint32_t seed) {
        return try_with_maze(maze, [&](const Maze& valid) {
          return similar_maze(valid, to_walk_options(options).order, seed);
        });
      });
  function(
      "check", +[](const val& maze, const val& options, int base, const std::string& output) {
        return try_with_maze(maze, [&](const Maze& valid) {
          return check_answer(valid, to_walk_options(options), base, output);
        });
      });
}

}  // namespace

EMSCRIPTEN_BINDINGS(mazewalk) {
#define MAZEWALK_ALTERNATIVE(name) "|'" #name "'"
  emscripten::register_type<CodeName>(MAZEWALK_PROBLEM_CODES(MAZEWALK_ALTERNATIVE));
#undef MAZEWALK_ALTERNATIVE
  function("codeName", +[](CodeName code) { return code; });
  function("constants", &constants);
  function("memoryBytes", &emscripten_get_heap_size);
  function("heldBytes", +[] { return mallinfo().uordblks; });
  bind_walk();
  bind_editor();
  bind_reading();
  bind_writing();
  bind_lessons();
}

}  // namespace mazewalk
