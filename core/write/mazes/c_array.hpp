#pragma once

#include "core/write/mazes/format.hpp"

namespace mazewalk {

// A C array of 0 and 1, with the ends in a comment.
inline std::string write_c_array(const Maze& maze, int base = 0) {
  std::string text = ends_note(maze, base);
  if (base == 1) text += "// Rows and columns are numbered from 1, so (r,c) is maze[r-1][c-1].\n";
  text += "int maze[" + std::to_string(maze.rows) + "][" + std::to_string(maze.cols) + "] = {\n";
  for (int row = 0; row < maze.rows; ++row) {
    text += "  {";
    for (int col = 0; col < maze.cols; ++col) text += maze.is_wall({row, col}) ? "1," : "0,";
    text.back() = '}';
    text += ",\n";
  }
  return text + "};\n";
}

inline constexpr MazeFormat c_array_format{"array", "maze.c", write_c_array};

}  // namespace mazewalk
