#include "core/check/styles/grid/marked_cells.hpp"

#include <algorithm>

namespace mazewalk::checker {

MarkedCells::MarkedCells(Task& task, std::vector<bool> is_marked, bool is_plain)
    : task_(task), is_marked_(std::move(is_marked)), is_plain_(is_plain) {
  const Maze& maze = task.maze;
  for (const Cell side : direction_offsets) {
    if (task.is_move({}, side) || task.is_move(side, {})) sides_.push_back(side);
  }
  const auto is_beside = [&](Cell cell) {
    return std::ranges::any_of(direction_offsets, [&](Cell side) { return has(cell + side); });
  };
  touches_start_ = is_beside(maze.start);
  if (task.options.walk.goal == Goal::exit) {
    touches_goal_ = is_beside(maze.exit);
    if (touches_goal_) set(maze.exit, true);
  }
  set(maze.start, true);
  for (std::size_t i = 0; i < is_marked_.size(); ++i) {
    count_ += is_marked_[i] ? 1 : 0;
    touches_goal_ |= is_marked_[i] && task.options.walk.goal == Goal::edge && task.is_goal(maze.cell(i));
  }
}

int MarkedCells::neighbours(Cell cell) const {
  return static_cast<int>(std::ranges::count_if(sides_, [&](Cell side) { return has(cell + side); }));
}

// A mark that is not the path's end needs a way in and a way out.
bool MarkedCells::strands_a_mark(Cell left, Cell entered) const {
  return std::ranges::any_of(sides_, [&](Cell side) {
    const Cell cell = left + side;
    return has(cell) && cell != entered && neighbours(cell) < (task_.is_goal(cell) ? 1 : 2);
  });
}

std::optional<std::vector<Cell>> MarkedCells::path_through_all() {
  const Maze& maze = task_.maze;
  if (count_ > most_cells) return std::nullopt;
  std::vector<Cell> path;
  if (!task_.wants_every_path() && task_.solution().path.size() == count_) {
    for (const Printed& printed : task_.solution().path) path.push_back(printed.cell);
    if (std::ranges::all_of(path, [&](Cell cell) { return has(cell); })) return path;
  }
  for (std::size_t i = 0; i < is_marked_.size(); ++i) {
    const Cell cell = maze.cell(i);
    const int fewest = cell == maze.start || task_.is_goal(cell) ? 1 : 2;
    if (is_marked_[i] && (maze.is_wall(cell) || neighbours(cell) < fewest)) return std::nullopt;
  }

  // A depth-first search that lifts each mark as it steps on it, and puts it back when it returns.
  const std::vector<bool> all = is_marked_;
  const Order& order = task_.options.walk.order;
  std::vector<std::uint8_t> tried{0};
  path.assign(1, maze.start);
  set(maze.start, false);
  std::size_t effort = 200 * count_;
  for (; !path.empty() && effort > 0 && (path.size() < count_ || !task_.is_goal(path.back())); --effort) {
    const bool is_at_exit = task_.options.walk.goal == Goal::exit && path.back() == maze.exit;
    if (tried.back() == order.size() || is_at_exit) {
      set(path.back(), true);
      path.pop_back();
      tried.pop_back();
      continue;
    }
    const Cell next = path.back() + offset(order[tried.back()++]);
    if (!has(next) || strands_a_mark(path.back(), next)) continue;
    set(next, false);
    path.push_back(next);
    tried.push_back(0);
  }
  is_marked_ = all;
  gave_up_ = effort == 0;
  return path.empty() || gave_up_ ? std::nullopt : std::optional(path);
}

bool MarkedCells::could_be_meant_as_a_path(bool grid_shows_the_maze) const {
  if (is_plain_ || count_ < 3 || count_ > most_cells || !touches_start_) return false;
  if (grid_shows_the_maze) return true;
  std::size_t on_walls = 0;
  std::size_t off_the_line = 0;
  for (std::size_t i = 0; i < is_marked_.size(); ++i) {
    if (!is_marked_[i]) continue;
    on_walls += task_.maze.walls[i];
    off_the_line += neighbours(task_.maze.cell(i)) == 2 ? 0 : 1;
  }
  return on_walls == 0 || off_the_line <= 2;
}

std::vector<Cell> MarkedCells::in_walking_order() const {
  const Maze& maze = task_.maze;
  std::vector<bool> is_left = is_marked_;
  // The exit is kept for last, as it would be in a path.
  const bool has_exit = task_.options.walk.goal == Goal::exit && has(maze.exit) && maze.exit != maze.start;
  if (has_exit) is_left[maze.index(maze.exit)] = false;
  std::vector<Cell> cells;
  const Order& order = task_.options.walk.order;
  for (std::size_t i = 0; i <= is_left.size(); ++i) {
    for (std::vector<Cell> waiting{i == 0 ? maze.start : maze.cell(i - 1)}; !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      if (!maze.contains(cell) || !is_left[maze.index(cell)]) continue;
      is_left[maze.index(cell)] = false;
      cells.push_back(cell);
      for (std::size_t move = order.size(); move-- > 0;) waiting.push_back(cell + offset(order[move]));
    }
  }
  if (has_exit) cells.push_back(maze.exit);
  return cells;
}

}  // namespace mazewalk::checker
