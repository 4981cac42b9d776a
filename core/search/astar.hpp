#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ranges>
#include <vector>

#include "core/search/frontier.hpp"

namespace mazewalk {

// A*: the cell with the least f = g + h leaves first, and of equals the newest.
//
// A move adds 1 to g and changes h by at most 1, so every waiting cell has an f within 2 of the least.
// The priority queue is therefore one list for each f (mod 4) and needs no heap. A cell's tag names
// its list; an entry whose cell has since moved to a better list is stale, and is passed over.
class AStarSearch : public FrontierSearch<AStarSearch> {
 public:
  AStarSearch(const Maze& maze, const Order& order) : FrontierSearch(maze, order), exit_(maze.exit) {
    diagonals_ = std::ranges::any_of(order, is_diagonal);
    std::ranges::transform(order, offsets_.begin(), offset);
    least_f_ = h(maze.start);
  }

  std::size_t size() const { return waiting_; }

  std::size_t bytes() const {
    std::size_t entries = 0;
    for (const auto& list : lists_) entries += list.size();
    return grid_.size() + (entries * sizeof(Index));
  }

  // Visits the entries in the order they would leave, from `first`, while the visitor returns true.
  void visit_entries(std::size_t first, auto visit) const {
    std::size_t place = 0;
    for (unsigned f = least_f_; f <= least_f_ + 2; ++f) {
      for (const Index at : std::views::reverse(lists_[f % 4])) {
        if (!waits_at(at, f) || place++ < first) continue;
        const int to_go = h(grid_.cell(at));
        if (!visit(at, Entry{.cell = {}, .g = static_cast<int>(f) - to_go, .h = to_go})) return;
      }
    }
  }

 private:
  friend FrontierSearch;

  // The distance to the exit if there were no walls, which no real path can beat.
  int h(Cell cell) const {
    const int rows = std::abs(cell.row - exit_.row);
    const int cols = std::abs(cell.col - exit_.col);
    return diagonals_ ? std::max(rows, cols) : rows + cols;
  }

  void begin() {
    add(grid_.start(), 0, least_f_);
    waiting_ = 1;
  }

  Index take() {
    while (true) {
      auto& list = lists_[least_f_ % 4];
      if (list.empty()) {
        ++least_f_;
        continue;
      }
      const Index at = list.back();
      list.pop_back();
      if (!waits_at(at, least_f_)) continue;
      --waiting_;
      current_cell_ = grid_.cell(at);
      current_g_ = least_f_ - h(current_cell_);
      return at;
    }
  }

  Kind look(Index neighbour, unsigned move) {
    const Spot spot = grid_[neighbour];
    const Mark mark = mark_of(spot);
    if (mark != Mark::open && mark != Mark::queued) return Kind::blocked;

    const unsigned f = current_g_ + 1 + h(current_cell_ + offsets_[move]);
    if (mark == Mark::queued && f >= least_f_ + ((tag_of(spot) - least_f_) % 4)) return Kind::blocked;
    add(neighbour, move, f);
    if (mark == Mark::queued) return Kind::improved;
    ++waiting_;
    return Kind::push;
  }

  void add(Index cell, unsigned move, unsigned f) {
    grid_.enter(cell, Mark::queued, move, f % 4);
    lists_[f % 4].push_back(cell);
  }

  bool waits_at(Index cell, unsigned f) const {
    return mark_of(grid_[cell]) == Mark::queued && tag_of(grid_[cell]) == f % 4;
  }

  std::array<std::vector<Index>, 4> lists_;
  std::array<Cell, 8> offsets_{};
  Cell exit_;
  Cell current_cell_;
  unsigned current_g_ = 0;
  unsigned least_f_ = 0;
  std::size_t waiting_ = 0;
  bool diagonals_ = false;
};

}  // namespace mazewalk
