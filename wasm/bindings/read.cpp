// Texts as mazes.
#include "wasm/bindings/reading.hpp"

namespace mazewalk {

EMSCRIPTEN_BINDINGS(read) {
  function(
      "readMaze", +[](std::string text, const val& options) {
        return js(read_text(std::move(text), to_read_options(options)));
      });
}

}  // namespace mazewalk
