#pragma once

#include <vector>

#include "core/search/step.hpp"

namespace mazewalk {

// Depth-first search with backtracking. At every moment the stack is the path from the start.
class StackSearch {
 public:
  StackSearch(const Maze& maze, const Order& order) : grid_(maze, order) {}

  Action step() {
    if (stack_.empty()) {
      // Either nothing has happened yet, or even the start was a dead end.
      if (grid_.is_open(grid_.start())) return push(grid_.start(), Action::no_move);
      finished_ = true;
      return {Kind::exhausted, grid_.start()};
    }

    Frame& top = stack_.back();
    if (top.cell == grid_.exit()) {
      finished_ = true;
      return {Kind::found, top.cell};
    }
    if (top.next == grid_.directions()) return pop();

    const unsigned move = top.next++;
    const Index neighbour = grid_.neighbour(top.cell, move);
    if (grid_.is_open(neighbour)) return push(neighbour, move);
    return {Kind::blocked, neighbour, move};
  }

  bool finished() const { return finished_; }
  const Grid& grid() const { return grid_; }
  std::size_t size() const { return stack_.size(); }
  std::size_t bytes() const { return grid_.size() + (stack_.size() * sizeof(Frame)); }

  // The line that the walk has drawn, start first.
  std::size_t trail_size() const { return stack_.size(); }
  Index trail(std::size_t place) const { return stack_[place].cell; }

  // Visits the frames from `first` places below the top, for as long as the visitor returns true.
  void visit_entries(std::size_t first, auto visit) const {
    for (std::size_t place = first; place < stack_.size(); ++place) {
      const Frame frame = stack_[stack_.size() - 1 - place];
      if (!visit(frame.cell, Entry{.cell = {}, .tried = static_cast<int>(frame.next)})) return;
    }
  }

 protected:
  struct Frame {
    Index cell : 28;
    unsigned next : 4;  // the place in the order of the next direction to try
  };

  Action push(Index cell, unsigned move) {
    grid_.enter(cell, Mark::stacked, move % 8);
    stack_.push_back({cell, 0});
    return {Kind::push, cell, move};
  }

  Action pop() {
    const Index cell = stack_.back().cell;
    stack_.pop_back();
    grid_.remark(cell, Mark::dead_end);
    return {Kind::pop, cell};
  }

  Grid grid_;
  std::vector<Frame> stack_;
  bool finished_ = false;
};

}  // namespace mazewalk
