#pragma once

#include <vector>

#include "core/search/step.hpp"

namespace mazewalk {

// What the queue and A* have in common: take a cell out, stop if it is the exit, else look at each
// of its neighbours. `Search` supplies the container, through begin(), take(), look() and size().
template <class Search>
class FrontierSearch {
 public:
  Action step() {
    auto& search = static_cast<Search&>(*this);
    if (next_move_ < grid_.directions()) {
      const unsigned move = next_move_++;
      const Index neighbour = grid_.neighbour(current_, move);
      return {search.look(neighbour, move), neighbour, move};
    }

    if (current_ == grid_.exit()) {
      path_ = grid_.trace_path();
      finished_ = true;
      return {Kind::found, current_};
    }
    if (search.size() > 0) {
      current_ = search.take();
      grid_.remark(current_, Mark::expanded);
      if (current_ != grid_.exit()) next_move_ = 0;
      return {Kind::pop, current_};
    }

    // The container is empty: either nothing has happened yet, or there is no path.
    if (grid_.is_open(grid_.start())) {
      search.begin();
      return {Kind::push, grid_.start()};
    }
    finished_ = true;
    return {Kind::exhausted, grid_.start()};
  }

  bool finished() const { return finished_; }
  const Grid& grid() const { return grid_; }

  // Empty until the exit is found.
  std::size_t trail_size() const { return path_.size(); }
  Index trail(std::size_t place) const { return path_[place]; }

 private:
  friend Search;

  FrontierSearch(const Maze& maze, const Order& order) : grid_(maze, order), next_move_(order.size()) {}

  Grid grid_;
  std::vector<Index> path_;
  Index current_ = 0;  // the cell being expanded; at first a corner of the edge, so not the exit
  unsigned next_move_;
  bool finished_ = false;
};

}  // namespace mazewalk
