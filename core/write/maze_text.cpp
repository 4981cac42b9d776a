#include "core/write/maze_text.hpp"

namespace mazewalk {
namespace {

std::string ends_note(const Maze& maze) {
  const auto pair = [](Cell cell) { return std::to_string(cell.row) + ',' + std::to_string(cell.col); };
  return "// mazewalk: start " + pair(maze.start) + " exit " + pair(maze.exit) + '\n';
}

}  // namespace

std::string drawing_row(const Maze& maze, int row) {
  std::string line;
  for (int col = 0; col < maze.cols; ++col) line += maze.is_wall({row, col}) ? '#' : '.';
  if (maze.exit.row == row) line[maze.exit.col] = 'E';
  if (maze.start.row == row) line[maze.start.col] = 'S';
  return line;
}

std::string write_drawing(const Maze& maze) {
  // One cell cannot show two marks.
  std::string text = maze.start == maze.exit ? ends_note(maze) : "";
  for (int row = 0; row < maze.rows; ++row) text += drawing_row(maze, row) + '\n';
  return text;
}

std::string write_c_array(const Maze& maze) {
  std::string text = ends_note(maze);
  text += "int maze[" + std::to_string(maze.rows) + "][" + std::to_string(maze.cols) + "] = {\n";
  for (int row = 0; row < maze.rows; ++row) {
    text += "  {";
    for (int col = 0; col < maze.cols; ++col) text += maze.is_wall({row, col}) ? "1," : "0,";
    text.back() = '}';
    text += ",\n";
  }
  return text + "};\n";
}

}  // namespace mazewalk
