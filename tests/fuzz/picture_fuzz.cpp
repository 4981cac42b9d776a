#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "core/read/picture/picture.hpp"

namespace {

using namespace mazewalk;

constexpr std::size_t header = 8;

void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace

// Random pixels would never form a lattice. So the input is a table of colours, a byte each, and a header
// that says how large to draw its cells, with what lines between them, and with what margin.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size <= header) return 0;
  const int cols = 1 + (data[0] % 16);
  const int rows = std::min(static_cast<int>(size - header) / cols, 16);
  const Cell quarters{4 + (data[1] % 48), 4 + (data[2] % 48)};  // of a pixel, to a cell
  const int margin = data[3] % 16;
  const int line_width = data[4] % 4;
  const bool has_thin_walls = data[4] % 8 >= 4;
  const int width = (cols * quarters.col / 4) + (2 * margin);
  const int height = (rows * quarters.row / 4) + (2 * margin);
  const auto colour_at = [&](int y, int x) -> int {
    const Cell cell{4 * y / quarters.row, 4 * x / quarters.col};
    if (y < 0 || x < 0 || cell.row >= rows || cell.col >= cols) return data[5];
    const int colour = data[header + (cell.row * cols) + cell.col];
    const bool is_top = 4 * y % quarters.row < 4 * line_width;
    const bool is_left = 4 * x % quarters.col < 4 * line_width;
    if (!has_thin_walls) return is_top || is_left ? data[5] ^ 0x92 : colour;
    return (is_top && colour % 2 == 0) || (is_left && colour % 4 < 2) ? 0 : colour | 0x7F;
  };
  std::vector<std::uint8_t> bytes;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int colour = colour_at(y - margin, x - margin);
      for (const int shift : {0, 3, 6}) bytes.push_back(colour << shift);
    }
  }
  const auto given = data[6] < 64 ? std::optional(Cell{data[6], data[7] % 64}) : std::nullopt;
  ReadOptions options;
  if (data[7] >= 192) options.wall = {{"□"}};
  if (data[7] % 8 == 0) options.start = Cell{data[0] / 32, data[3] / 16};

  const Reading reading = read_picture(width, height, bytes, options, given);
  if (!reading.maze) return 0;
  require(check_maze(*reading.maze).has_value());
  const Cell read{reading.maze->rows, reading.maze->cols};
  require(!given || read == *given || read == *given + *given + Cell{1, 1});
  return 0;
}
