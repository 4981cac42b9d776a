#pragma once

#include <string>
#include <string_view>

#include "core/maze/maze.hpp"

namespace mazewalk {

// A way to write the maze itself. read_text must turn it back into the same maze, in every later release.
struct MazeFormat {
  std::string_view name;
  std::string_view file_name;
  std::string (*write)(const Maze& maze, int base);
};

// For ends that the cells cannot show. The reader looks for this line.
inline std::string ends_note(const Maze& maze, int base) {
  const auto pair = [&](Cell cell) {
    return std::to_string(cell.row + base) + ',' + std::to_string(cell.col + base);
  };
  return "// mazewalk: start " + pair(maze.start) + " exit " + pair(maze.exit) +
         (base == 1 ? " from 1\n" : "\n");
}

}  // namespace mazewalk
