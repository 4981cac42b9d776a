// Mazes and answers as text.
#include "core/write/mazes/list.hpp"
#include "core/write/report.hpp"
#include "wasm/bindings/binding.hpp"

namespace mazewalk {

namespace {

val names_of(const auto& formats) {
  return js(std::views::transform(formats, [](const auto* format) {
    return object({{"name", format->name}, {"fileName", format->file_name}});
  }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(write) {
  function("mazeFormats", +[] { return names_of(maze_formats); });
  function("answerFormats", +[] { return names_of(answer_formats); });
  function(
      "writeMaze", +[](const val& maze, int format, int base) {
        return with_maze(maze, [&](const Maze& valid) { return maze_formats[format]->write(valid, base); });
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
          const ReportOptions report{answer_formats[format], base, std::move(warnings)};
          return val(std::make_shared<Report>(std::move(valid), to_walk_options(options), report));
        });
      });
}

}  // namespace mazewalk
