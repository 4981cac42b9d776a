#include "core/read/picture/pixels.hpp"

namespace mazewalk::picture {

// This runs for every pixel, so it calls nothing.
std::vector<std::uint8_t> Pixels::tones(int axis, int line) const {
  const std::size_t depth = has_colour ? 3 : 1;
  const std::size_t row = depth * size[1];
  const std::size_t step = axis == 0 ? row : depth;
  const std::uint8_t* const first = bytes.data() + (line * (axis == 0 ? depth : row));
  const std::size_t green = depth / 2;
  std::vector<std::uint8_t> tones(size[axis]);
  std::size_t at = 0;
  for (std::uint8_t& tone : tones) {
    tone = (first[at] + (2 * first[at + green]) + first[at + green + green]) / 4;
    at += step;
  }
  return tones;
}

}  // namespace mazewalk::picture
