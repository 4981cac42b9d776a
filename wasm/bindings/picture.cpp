// Pictures as mazes.
#include "core/read/picture/picture.hpp"
#include "wasm/bindings/reading.hpp"

namespace mazewalk {

EMSCRIPTEN_BINDINGS(picture) {
  function("checkPictureSize", +[](int width, int height) { return js(check_picture_size(width, height)); });
  function(
      "readPicture", +[](int width, int height, const val& bytes, const val& options, const val& size) {
        const auto given = size.isUndefined() ? std::nullopt : std::optional(to_cell(size));
        return js(read_picture(width, height, to_bytes(bytes), to_read_options(options), given));
      });
}

}  // namespace mazewalk
