#pragma once

#include "core/write/mazes/format.hpp"

namespace mazewalk {

// One row of the drawing, without its line break.
inline std::string drawing_row(const Maze& maze, int row) {
  std::string line;
  for (int col = 0; col < maze.cols; ++col) line += maze.is_wall({row, col}) ? '#' : '.';
  if (maze.exit.row == row) line[maze.exit.col] = 'E';
  if (maze.start.row == row) line[maze.start.col] = 'S';
  return line;
}

// "#" is a wall, "." is open, and "S" and "E" are the ends.
inline std::string write_drawing(const Maze& maze, int base = 0) {
  // One cell cannot show two marks.
  std::string text = maze.start == maze.exit ? ends_note(maze, base) : "";
  for (int row = 0; row < maze.rows; ++row) text += drawing_row(maze, row) + '\n';
  return text;
}

inline constexpr MazeFormat drawing_format{"text", "maze.txt", write_drawing};

}  // namespace mazewalk
