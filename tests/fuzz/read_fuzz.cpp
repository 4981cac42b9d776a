#include <cstddef>
#include <cstdint>
#include <cstdlib>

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
    const Reading again = read_text(format->write(maze, 0));
    require(again.maze == maze && again.warnings.empty());
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  ReadOptions options;
  if (size % 4 == 3) options.wall = {{text.substr(size - 3)}};
  if (size % 8 == 1) options.grid = 1 + (data[0] % 3);
  const Reading reading = read_text(text, options);
  check(reading);
  // A grid that is offered can be chosen.
  if (reading.grids.size() > 1) {
    const Reading last = read_text(text, {.grid = static_cast<int>(reading.grids.size())});
    require(last.grids.size() == reading.grids.size() && last.grids.back().is_read);
    check(last);
  }
  for (const auto& remedies : reading.remedies) {
    for (const ReadOptions& remedy : remedies)
      require(remedy.wall || remedy.start || remedy.exit || remedy.grid);
  }
  // The small script must never show another maze than the full one.
  if (auto plain = read_plain_drawing(text)) require(read_text(text).maze == *plain);
  return 0;
}
