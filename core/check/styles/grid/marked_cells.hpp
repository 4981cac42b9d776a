#pragma once

#include "core/check/task.hpp"

namespace mazewalk::checker {

// The cells that a grid marks, which do not show their order. Programs often leave the ends unmarked, so
// the start always counts as marked, and so does the exit where a mark leads to it.
class MarkedCells {
 public:
  // `is_plain` says that no open cell is unmarked.
  MarkedCells(Task& task, std::vector<bool> is_marked, bool is_plain);

  // 2 if marks lie beside both the start and a goal.
  int ends_touched() const { return (touches_start_ ? 1 : 0) + (touches_goal_ ? 1 : 0); }

  // A legal path through every mark, and the search's own if that is one.
  std::optional<std::vector<Cell>> path_through_all();
  // There may be such a path, but finding it would take too long.
  bool gave_up() const { return gave_up_; }

  // A table of some other numbers, or a picture of another maze, is not a wrong answer.
  bool could_be_meant_as_a_path(bool grid_shows_the_maze) const;
  // As a walker would meet them, and then those that it could not reach.
  std::vector<Cell> in_walking_order() const;

 private:
  bool has(Cell cell) const { return task_.maze.contains(cell) && is_marked_[task_.maze.index(cell)]; }
  void set(Cell cell, bool marked) { is_marked_[task_.maze.index(cell)] = marked; }
  int neighbours(Cell cell) const;
  bool strands_a_mark(Cell left, Cell entered) const;

  Task& task_;
  std::vector<bool> is_marked_;
  std::vector<Cell> sides_;  // the order's moves and their opposites
  std::size_t count_ = 0;
  bool is_plain_;
  bool touches_start_ = false;
  bool touches_goal_ = false;
  bool gave_up_ = false;
};

}  // namespace mazewalk::checker
