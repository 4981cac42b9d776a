#include "core/trace/simpler_mazes.hpp"

#include <algorithm>
#include <ranges>

#include "core/trace/distances.hpp"

namespace mazewalk::trace {
namespace {

// Of each kind, so that a large maze takes no longer than a small one.
constexpr std::size_t most_guesses = 24;

Maze walled_up(Maze maze, std::span<const Cell> cells) {
  for (const Cell cell : cells) maze.walls[maze.index(cell)] = 1;
  return maze;
}

// Halves, then quarters, and so on down to single cells.
void add_wallings(const Maze& failing, std::span<const Cell> cells, std::vector<Maze>& mazes) {
  const std::size_t enough = mazes.size() + (2 * most_guesses);
  for (std::size_t size = cells.size(); size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
    for (std::size_t first = 0; first < cells.size() && mazes.size() < enough; first += size)
      mazes.push_back(walled_up(failing, cells.subspan(first, std::min(size, cells.size() - first))));
  }
}

// The smallest cycle: an open square that has the start for a corner.
void add_rooms(const Pattern& pattern, const Maze& bare, std::vector<Maze>& mazes) {
  for (const Cell corner : {Cell{1, 1}, Cell{1, -1}, Cell{-1, 1}, Cell{-1, -1}}) {
    Maze maze = bare;
    for (const Cell move : {corner, Cell{corner.row, 0}, Cell{0, corner.col}}) {
      const Cell cell = maze.start + move;
      if (maze.contains(cell) && pattern.is_free[maze.index(cell)]) maze.walls[maze.index(cell)] = 0;
    }
    if (maze.is_open(maze.start + corner)) mazes.push_back(std::move(maze));
  }
}

// Puts a straight corridor in the place of a detour.
void add_shortcuts(const Pattern& pattern, const Maze& failing, std::span<const Cell> way,
                   std::vector<Maze>& mazes) {
  const auto is_free = [&](Cell cell) { return pattern.is_free[failing.index(cell)]; };
  const std::size_t enough = mazes.size() + most_guesses;
  for (std::size_t moves = way.size(); moves-- > 3;) {
    for (std::size_t from = 0; from + moves < way.size() && mazes.size() < enough; ++from) {
      const Cell gap = way[from + moves] - way[from];
      const int length = std::abs(gap.row + gap.col);
      const auto detour = way.subspan(from + 1, moves - 1);
      if ((gap.row != 0 && gap.col != 0) || length >= static_cast<int>(moves) ||
          !std::ranges::all_of(detour, is_free))
        continue;
      Maze maze = walled_up(failing, detour);
      const Cell move{gap.row / length, gap.col / length};
      for (Cell cell = way[from] + move; cell != way[from + moves] && is_free(cell); cell = cell + move)
        maze.walls[maze.index(cell)] = 0;
      mazes.push_back(std::move(maze));
    }
  }
}

}  // namespace

std::vector<Maze> simpler_mazes(const Pattern& pattern, const Maze& failing,
                                const std::vector<bool>& was_entered) {
  const std::vector<Cell> way = way_to_exit(failing, failing.start, false);
  std::vector<bool> is_on_way(failing.walls.size());
  for (const Cell cell : way) is_on_way[failing.index(cell)] = true;
  std::vector<Cell> aside;
  std::vector<Cell> never_entered;
  for (std::size_t at = 0; at < failing.walls.size(); ++at) {
    if (!pattern.is_free[at] || failing.walls[at] != 0 || is_on_way[at]) continue;
    aside.push_back(failing.cell(at));
    if (!was_entered[at]) never_entered.push_back(failing.cell(at));
  }
  std::vector<Maze> mazes{walled_up(failing, never_entered)};
  add_rooms(pattern, walled_up(failing, aside), mazes);
  add_wallings(failing, aside, mazes);
  add_shortcuts(pattern, failing, way, mazes);
  const auto walls_of = [](const Maze& maze) { return std::ranges::count(maze.walls, 1); };
  std::erase_if(mazes, [&](const Maze& maze) {
    return walls_of(maze) <= walls_of(failing) || has_path(maze, false) == way.empty();
  });
  return mazes;
}

}  // namespace mazewalk::trace
