#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "core/read/picture/picture.hpp"
#include "core/read/plain_drawing.hpp"
#include "core/read/read.hpp"
#include "core/write/mazes/list.hpp"

namespace {

using namespace mazewalk;

void require(bool holds) {
  if (!holds) std::abort();
}

// Whatever is read is a sound maze, and survives being written and read again.
void check(const Reading& reading) {
  constexpr std::size_t most_warnings = 48;
  constexpr std::size_t most_cells_written = 2'000;
  require(reading.warnings.size() <= most_warnings);
  if (!reading.maze) return;
  const Maze& maze = *reading.maze;
  require(check_maze(maze).has_value());
  if (maze.walls.size() > most_cells_written) return;
  require(read_plain_drawing(write_drawing(maze)) == maze);
  for (const MazeFormat* format : maze_formats) {
    const Reading again = read_text(format->write(maze));
    require(again.maze == maze && again.warnings.empty());
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  ReadOptions options;
  if (size % 4 == 3) options.wall = {{text.substr(size - 3)}};
  check(read_text(text, options));
  // The small script must never show another maze than the full one.
  if (auto plain = read_plain_drawing(text)) require(read_text(text).maze == *plain);
  if (size % 8 == 1) {
    const int width = 1 + (data[0] % 16);
    const int height = static_cast<int>(size - 1) / width;
    check(read_picture(width, height, {data + 1, static_cast<std::size_t>(width) * height}));
  }
  return 0;
}
