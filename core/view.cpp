#include "core/view.hpp"

#include <algorithm>

namespace mazewalk {
namespace {

// More than a screen's worth of a line, yet quick: a longer trail is sampled.
constexpr std::size_t most_trail_samples = 100'000;

std::uint8_t byte(Spot spot) { return static_cast<std::uint8_t>(spot) & 63U; }

// Walls tend to lie on every other line, so one sample a square would see stripes. Two by two does not.
Spot blend(const Grid& grid, Index at, Index row_stride) {
  unsigned walls = 0;
  Mark top_mark = Mark::open;
  for (const Index sample : {at, at + 1, at + row_stride, at + row_stride + 1}) {
    const Mark mark = mark_of(grid[sample]);
    const bool solid = mark == Mark::wall || mark == Mark::edge;
    walls += solid ? 1 : 0;
    top_mark = std::max(top_mark, solid ? Mark::open : mark);
  }
  return make_spot(top_mark, walls);
}

// Sampling would break a thin line into dots, so the trail is drawn over the samples.
void overlay_trail(const Walk& walk, const Window& window, std::vector<std::uint8_t>& squares) {
  const std::size_t length = walk.trail_size();
  const std::size_t every = (length / most_trail_samples) + 1;
  for (std::size_t place = 0; place < length; place += every) {
    const Index at = walk.trail_index(place);
    const Cell cell = walk.grid().cell(at) - Cell{window.top, window.left};
    const Cell square{cell.row / window.stride, cell.col / window.stride};
    if (cell.row < 0 || cell.col < 0 || square.row >= window.rows || square.col >= window.cols) continue;
    squares[(square.row * window.cols) + square.col] = byte(make_spot(mark_of(walk.grid()[at])));
  }
}

}  // namespace

bool fits(const Window& window, int maze_rows, int maze_cols) {
  const auto within = [&](int first, int squares, int side) {
    return first >= 0 && squares >= 1 && first + ((squares - std::int64_t{1}) * window.stride) < side;
  };
  return window.stride >= 1 && within(window.top, window.rows, maze_rows) &&
         within(window.left, window.cols, maze_cols);
}

std::vector<std::uint8_t> view(const Walk& walk, const Window& window, bool marks) {
  const Grid& grid = walk.grid();
  const Index row_stride = grid.index({1, 0}) - grid.index({0, 0});
  std::vector<std::uint8_t> squares(static_cast<std::size_t>(window.rows) * window.cols);
  auto square = squares.begin();
  for (int row = 0; row < window.rows; ++row) {
    Index at = grid.index({window.top + (row * window.stride), window.left});
    for (int col = 0; col < window.cols; ++col, at += window.stride) {
      Spot spot = window.stride == 1 ? grid[at] : blend(grid, at, row_stride);
      if (!marks && mark_of(spot) != Mark::wall) spot = make_spot(Mark::open, move_of(spot));
      *square++ = byte(spot);
    }
  }
  if (marks && window.stride > 1) overlay_trail(walk, window, squares);
  return squares;
}

}  // namespace mazewalk
