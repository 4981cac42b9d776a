#pragma once

#include <span>

#include "core/check/styles/grid/layout.hpp"
#include "core/maze/maze.hpp"

namespace mazewalk::checker {

// The maze as it may be printed: with a wall added around it (a margin of 1), as it is, or without the wall
// that it has (-1).
class Frame {
 public:
  Frame(const Maze& maze, int margin);

  int height() const { return maze_->rows + (2 * margin); }
  int width() const { return maze_->cols + (2 * margin); }

  // Whether these cells have walls where the key row has.
  bool is_key_row(std::span<const Symbol> cells) const;

  int margin;
  int walls = 0;
  // The row that is hardest to match by chance, since it has the most of both walls and open cells.
  int key_row = 0;
  int key_walls = 0;

 private:
  bool is_wall(int row, int col) const { return !maze_->is_open({row - margin, col - margin}); }

  const Maze* maze_;
};

std::vector<Frame> frames_of(const Maze& maze);

}  // namespace mazewalk::checker
