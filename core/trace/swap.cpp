#include "core/trace/swap.hpp"

namespace mazewalk::trace {
namespace {

// A cell that changes is given the commonest value of its new kind.
std::vector<int> cells_of(const Roles& own, const Maze& maze) {
  std::vector<int> cells = own.cells;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (maze.walls[at] != own.maze->walls[at])
      cells[at] = std::ranges::find(own.values, maze.walls[at] != 0, &ValueCount::is_wall)->value;
  }
  return cells;
}

}  // namespace

bool can_swap(const Recording& own, const Maze& maze) {
  const Roles& roles = own.roles;
  const auto outline = [](const Maze& one) { return std::tie(one.rows, one.cols, one.start, one.exit); };
  const auto has = [&](bool is_wall) {
    return std::ranges::contains(roles.values, is_wall, &ValueCount::is_wall);
  };
  return roles.maze && outline(*roles.maze) == outline(maze) && has(true) && has(false);
}

Trial trial_for(const Recording& own, const Maze& maze, int steps) {
  const Roles& roles = own.roles;
  const Grid& grid = own.trace.grids[roles.pairings.front().grid];
  const std::vector<int> cells = cells_of(roles, maze);
  Trial trial{roles.lines_to_build, {}, steps};
  for (std::size_t at = 0; at < cells.size(); ++at) {
    // The program may have marked its ends by then.
    if (maze.cell(at) == maze.start || maze.cell(at) == maze.exit) continue;
    Cell cell = maze.cell(at) + roles.origin;
    if (grid.is_folded) cell = {0, (cell.row * grid.cols) + cell.col};
    trial.cells.insert(trial.cells.end(), {cell.row, cell.col, roles.cells[at], cells[at]});
  }
  return trial;
}

std::shared_ptr<Recording> read_trial(const Recording& own, const Maze& maze, Trace trace) {
  Roles roles = same_roles(trace, own.trace, own.roles, maze, cells_of(own.roles, maze));
  return roles.maze ? std::make_shared<Recording>(std::move(trace), std::move(roles)) : nullptr;
}

}  // namespace mazewalk::trace
