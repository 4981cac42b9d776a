#include "core/trace/roles/grids.hpp"

#include <map>
#include <set>

namespace mazewalk::trace {
namespace {

// More than the nine cells around one, which some searches look at row by row.
constexpr int shortest_scan = 12;

// The first indices that a grid of one row is read or written at, in order and without its long passes.
std::vector<int> first_indices(const Grid& grid, bool only_sets) {
  constexpr std::size_t enough = 200;
  std::vector<int> all;
  std::size_t run = 0;
  for (const Access& access : grid.accesses) {
    if (access.event == Event::fill || (only_sets && access.event != Event::set)) continue;
    if (!all.empty() && access.cell.col == all.back()) continue;
    if (all.empty() || access.cell.col != all.back() + 1) {
      if (run >= 2 * shortest_scan) all.resize(all.size() - run);
      if (all.size() > 10 * enough) break;
      run = 0;
    }
    all.push_back(access.cell.col);
    ++run;
  }
  if (run >= 2 * shortest_scan) all.resize(all.size() - run);
  std::set<int> seen;
  std::erase_if(all, [&](int index) { return seen.size() >= enough || !seen.insert(index).second; });
  return all;
}

// How many lie one row above or below an earlier one, and not beside any.
int explained_by(int width, const std::vector<int>& indices) {
  std::set<int> earlier;
  int explained = 0;
  for (const int index : indices) {
    const auto is_at = [&](int distance) {
      return earlier.contains(index - distance) || earlier.contains(index + distance);
    };
    if (!is_at(1) && is_at(width)) ++explained;
    earlier.insert(index);
  }
  return explained;
}

}  // namespace

void fold(Grid& grid, int width) {
  for (Access& access : grid.accesses) {
    const int col = ((access.cell.col % width) + width) % width;
    access.cell = {(access.cell.col - col) / width, col};
  }
  grid.rows = (grid.cols + width - 1) / width;
  grid.cols = width;
  grid.is_folded = true;
}

int likeliest_width(const Grid& grid) {
  const std::vector<int> used = first_indices(grid, false);
  const std::vector<int> marked = first_indices(grid, true);
  int best = 0;
  int best_score = 0;
  for (int width = 3; width <= std::min(grid.cols / 2, most_side); ++width) {
    const int explained = explained_by(width, used);
    // A width that is one out explains nearly as many looks, but few marks, and seldom divides the length.
    const int score = (grid.cols % width == 0 ? 3 : 2) * (explained + (2 * explained_by(width, marked)));
    if (20 * explained < std::ssize(used) || score <= best_score) continue;
    best = width;
    best_score = score;
  }
  return best;
}

void flag_scans(Grid& grid) {
  std::vector<Access*> run;
  int cells = 0;
  int rows = 0;
  const auto close = [&] {
    for (Access* access : run) access->is_scan = cells >= shortest_scan && rows > 0;
    run.clear();
    cells = rows = 0;
  };
  for (Access& access : grid.accesses) {
    if (access.event == Event::fill) continue;
    const Cell move = run.empty() ? Cell{0, 1} : access.cell - run.back()->cell;
    const bool wraps = move.row == 1 && move.col <= -2;
    if (move != Cell{} && move != Cell{0, 1} && !wraps) close();
    if (move != Cell{}) ++cells;
    if (wraps) ++rows;
    run.push_back(&access);
  }
  close();
}

Contents::Contents(const Grid& grid, Time begins, Cell start) {
  Time whole = never;
  for (const Access& access : grid.accesses) {
    const bool is_early = access.is_search() && access.cell == start;
    if (access.is_search() && access.time > begins) {
      whole = access.time;
      break;
    }
    // A generator goes on looking for room to dig after its last write.
    if (access.event == Event::get && !access.is_scan && is_built_by_set) built = access.time;
    if (access.event == Event::get || is_early || !is_known(access.cell)) continue;
    values_[(access.cell.row * most_side) + access.cell.col] = access.value;
    built = access.time;
    is_built_by_set = access.event == Event::set;
  }
  const auto characters = std::ranges::count_if(values_, [](int value) { return value >= ' '; });
  is_text = grid.is_text && 2 * characters > std::ssize(values_) - std::ranges::count(values_, 0);
  find_used(grid, whole);
}

void Contents::find_used(const Grid& grid, Time whole) {
  Window read;
  for (const Access& access : grid.accesses) {
    const Cell cell = access.cell;
    const bool is_inside =
        (grid.rows == 0 || cell.row < grid.rows) && (grid.cols == 0 || cell.col < grid.cols);
    if (!is_known(cell) || !is_inside) continue;
    if (access.event == Event::get) read.include(cell);
    if (access.event == Event::get || access.time >= whole) continue;
    if (is_text ? (*this)[cell] >= ' ' : (*this)[cell] != 0) used.include(cell);
    if (!is_text && access.event == Event::fill && access.value == 0) read_in.include(cell);
  }
  // A row of zeros belongs to the maze if input put it there, or else if the program looks at it.
  const Window& zeros = read_in.rows() > 0 ? read_in : read;
  if (is_text || zeros.rows() == 0) return;
  used.include(zeros.first);
  used.include(zeros.last);
  // Spare rows and spare columns come together, so where one side fits the maze, so does the other.
  const Cell spare = Cell{grid.rows - 1, grid.cols - 1} - used.last;
  if (read_in.rows() == 0 && (spare == Cell{0, 1} || spare == Cell{1, 0})) used.include(used.last + spare);
  if (read_in.rows() == 0) return;
  for (const Access& access : grid.accesses) {
    if (access.event == Event::fill && access.time < whole && used.contains(access.cell))
      read_in.include(access.cell);
  }
}

std::vector<ValueCount> count_values(const Contents& contents, const Window& window) {
  std::map<int, int> counts;
  for (int index = 0; index < window.rows() * window.cols(); ++index) ++counts[contents[window.cell(index)]];
  std::vector<ValueCount> values;
  values.reserve(counts.size());
  for (const auto [value, count] : counts) values.push_back({value, count});
  std::ranges::stable_sort(values, std::greater{}, &ValueCount::count);
  return values;
}

}  // namespace mazewalk::trace
