#pragma once

#include "core/trace/roles/grids.hpp"
#include "core/trace/roles/track.hpp"

// A solver asks at each step whether it is at the exit, and so its comparisons say where that is.
namespace mazewalk::trace {

// How a program's two numbers, or its one, give a cell of the grid.
struct Numbering {
  bool is_col_first = false;
  int shift = 0;
  int width = 0;

  auto operator<=>(const Numbering&) const = default;

  Cell cell_of(Cell numbers) const {
    if (width > 0) return {numbers.row / width, numbers.row % width};
    return (is_col_first ? Cell{numbers.col, numbers.row} : numbers) - Cell{shift, shift};
  }
};

// The likeliest first.
std::vector<Numbering> numberings_of(const Fields& fields);

bool may_be_exit(Cell cell, const Track& track, const Contents& contents);

struct Asked {
  std::optional<Cell> exit;
  // A walk that never comes to the exit's row is never asked about its column.
  std::vector<int> rows{};
  std::vector<int> cols{};

  bool is_half_of(Cell cell) const {
    return std::ranges::contains(rows, cell.row) || std::ranges::contains(cols, cell.col);
  }
};

Asked find_questions(const Trace& trace, const Track& track, const Fields& fields, const Contents& contents);

// When the program first finds that a cell which it holds is the exit.
Time time_of_recognition(const Trace& trace, const Track& track, const Fields& fields, Cell exit);

}  // namespace mazewalk::trace
