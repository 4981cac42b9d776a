// Marking what a student's program printed.
#include "core/check/check.hpp"
#include "wasm/bindings/marking.hpp"

namespace mazewalk {

static val js(const Choice& choice) {
  return object({{"form", choice.form},
                 {"firstLine", choice.first_line},
                 {"lastLine", choice.last_line},
                 {"size", choice.size},
                 {"paths", choice.paths},
                 {"outcome", choice.outcome}});
}

static val js(Place place) { return object({{"line", place.line}, {"column", place.column}}); }
static val js(const Stretch& stretch) { return object({{"from", stretch.from}, {"to", stretch.to}}); }

static val js(const Checked& checked) {
  return object({{"verdict", checked.marking},
                 {"choices", checked.choices},
                 {"chosen", checked.chosen},
                 {"read", checked.read},
                 {"wrong", checked.wrong}});
}

namespace {

CheckOptions to_check_options(const val& from) {
  return {to_walk_options(from),
          from["base"].as<int>(),
          static_cast<Accept>(from["accept"].as<int>()),
          static_cast<Question>(from["question"].as<int>()),
          from["noPath"].as<std::string>(),
          from["answer"].as<int>()};
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  function(
      "checkChoices", +[] { return object({{"accepts", accept_names}, {"questions", question_names}}); });
  function(
      "check", +[](const val& maze, const val& options, std::string output) {
        return with_maze(maze, [&](const Maze& valid) {
          return check_output(valid, to_check_options(options), std::move(output));
        });
      });
}

}  // namespace mazewalk
