// Pictures as mazes.
#include "core/read/picture/picture.hpp"
#include "wasm/bindings/reading.hpp"

namespace mazewalk {

EMSCRIPTEN_BINDINGS(picture) {
  function("checkPictureSize", +[](int width, int height) { return js(check_picture_size(width, height)); });
  function(
      "readPicture", +[](int width, int height, const val& brightness, const val& options) {
        return js(read_picture(width, height, to_bytes(brightness), to_read_options(options)));
      });
}

}  // namespace mazewalk
