#pragma once

#include "core/trace/trace.hpp"

namespace mazewalk::trace {

// Cuts a grid of one row into rows of `width`.
void fold(Grid& grid, int width);

// The width at which a grid of one row is used most like a maze, or 0 if it is not.
int likeliest_width(const Grid& grid);

void flag_scans(Grid& grid);

// A rectangle of a grid, from `first` to `last`.
struct Window {
  Cell first{most_side, most_side};
  Cell last{-1, -1};

  int rows() const { return std::max(0, last.row - first.row + 1); }
  int cols() const { return std::max(0, last.col - first.col + 1); }
  Cell cell(int index) const { return first + Cell{index / cols(), index % cols()}; }
  bool contains(Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.col >= first.col && cell.col <= last.col;
  }
  void include(Cell cell) {
    first = {std::min(first.row, cell.row), std::min(first.col, cell.col)};
    last = {std::max(last.row, cell.row), std::max(last.col, cell.col)};
  }
};

// What a grid held when a search began, without the mark that it makes on its start just before.
class Contents {
 public:
  Contents(const Grid& grid, Time begins, Cell start);

  int operator[](Cell cell) const { return is_known(cell) ? values_[(cell.row * most_side) + cell.col] : 0; }
  static bool is_known(Cell cell) { return Window{{0, 0}, {most_side - 1, most_side - 1}}.contains(cell); }

  // Programs declare more rows and columns than they use, and a string has its end.
  Window used;
  Window read_in;  // what input filled, if that is known
  bool is_text = false;
  // The last access that built it.
  Time built = 0;
  bool is_built_by_set = false;

 private:
  void find_used(const Grid& grid, Time whole);

  std::vector<int> values_ = std::vector<int>(std::size_t{most_side} * most_side);
};

struct ValueCount {
  int value = 0;
  int count = 0;
  bool is_wall = false;
};

// The commonest first.
std::vector<ValueCount> count_values(const Contents& contents, const Window& window);

}  // namespace mazewalk::trace
