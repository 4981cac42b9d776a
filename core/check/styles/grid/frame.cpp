#include "core/check/styles/grid/frame.hpp"

namespace mazewalk::checker {

Frame::Frame(const Maze& maze, int margin) : margin(margin), maze_(&maze) {
  for (int row = 0; row < height(); ++row) {
    int in_row = 0;
    for (int col = 0; col < width(); ++col) in_row += is_wall(row, col) ? 1 : 0;
    walls += in_row;
    if (in_row * (width() - in_row) <= key_walls * (width() - key_walls)) continue;
    key_row = row;
    key_walls = in_row;
  }
}

bool Frame::is_key_row(std::span<const Symbol> cells) const {
  // The border's symbol may differ from the walls', so the first wall and the middle one are both tried.
  Symbol first = blank;
  Symbol middle = blank;
  for (int col = 0, seen = 0; col < width(); ++col) {
    if (!is_wall(key_row, col)) continue;
    if (seen == 0) first = cells[col];
    if (seen++ == key_walls / 2) middle = cells[col];
  }
  int misfits = 0;
  for (int col = 0; col < width(); ++col) {
    misfits += (cells[col] == first || cells[col] == middle) == is_wall(key_row, col) ? 0 : 1;
  }
  return first != blank && misfits <= width() / 4;
}

std::vector<Frame> frames_of(const Maze& maze) {
  for (std::size_t i = 0; i < maze.walls.size(); ++i) {
    if (maze.walls[i] == 0 && maze.on_border(maze.cell(i))) return {{maze, 1}, {maze, 0}};
  }
  std::vector<Frame> frames{{maze, 0}, {maze, 1}};
  if (std::min(maze.rows, maze.cols) > 4) frames.emplace_back(maze, -1);
  return frames;
}

}  // namespace mazewalk::checker
