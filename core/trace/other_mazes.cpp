#include "core/trace/other_mazes.hpp"

#include <algorithm>
#include <utility>

#include "core/base/random.hpp"
#include "core/trace/distances.hpp"

namespace mazewalk::trace {
namespace {

constexpr std::array<Cell, 4> straight_moves{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

bool may_change(const Pattern& pattern, Cell cell) {
  return pattern.maze.contains(cell) && pattern.is_free[pattern.maze.index(cell)];
}

Maze with_walls(const Pattern& pattern, Random& random, int percent) {
  Maze maze = pattern.maze;
  for (std::size_t at = 0; at < maze.walls.size(); ++at) {
    if (pattern.is_free[at]) maze.walls[at] = random.chance(percent) ? 1 : 0;
  }
  return maze;
}

// Digs from the exit until it meets a cell that the start reaches.
void connect(const Pattern& pattern, Random& random, Maze& maze) {
  Maze bare = with_walls(pattern, random, 0);
  std::swap(bare.start, bare.exit);
  for (const Cell cell : way_to_exit(bare, bare.start, false)) {
    if (has_path(maze, false)) return;
    maze.walls[maze.index(cell)] = 0;
  }
}

// The generators need cells on every other line, but a student's ends can lie anywhere.
Maze carved(const Pattern& pattern, Random& random) {
  Maze maze = with_walls(pattern, random, 100);
  const auto open_sides = [&](Cell cell) {
    return std::ranges::count_if(straight_moves, [&](Cell move) { return maze.is_open(cell + move); });
  };
  maze.walls[maze.index(maze.exit)] = maze.exit == maze.start ? 0 : 1;
  for (std::vector<Cell> stack{maze.start}; !stack.empty();) {
    std::vector<Cell> choices;
    for (const Cell move : straight_moves) {
      const Cell next = stack.back() + move;
      if (may_change(pattern, next) && maze.is_wall(next) && open_sides(next) == 1) choices.push_back(next);
    }
    if (choices.empty()) {
      stack.pop_back();
      continue;
    }
    stack.push_back(choices[random.below(static_cast<int>(choices.size()))]);
    maze.walls[maze.index(stack.back())] = 0;
  }
  maze.walls[maze.index(maze.exit)] = 0;
  connect(pattern, random, maze);
  return maze;
}

Maze winding(const Pattern& pattern, Random& random) {
  std::array<Maze, 6> mazes;
  std::ranges::generate(mazes, [&] { return carved(pattern, random); });
  return std::ranges::max(mazes, {},
                          [](const Maze& maze) { return way_to_exit(maze, maze.start, false).size(); });
}

Maze with_cycles(const Pattern& pattern, Random& random) {
  // A search that unmarks doubles its time with each cycle.
  constexpr int most_openings = 6;
  Maze maze = carved(pattern, random);
  for (int tries = 0, opened = 0; tries < 10 * most_openings && opened < most_openings; ++tries) {
    const int at = random.below(static_cast<int>(maze.walls.size()));
    if (pattern.is_free[at]) opened += std::exchange(maze.walls[at], 0);
  }
  return maze;
}

// Not even for a program that moves diagonally.
Maze without_path(const Pattern& pattern, Random& random) {
  Maze maze = random.chance(50) ? carved(pattern, random) : with_cycles(pattern, random);
  while (true) {
    std::vector<Cell> way = way_to_exit(maze, maze.start, true);
    std::erase_if(way, [&](Cell cell) { return !may_change(pattern, cell); });
    if (way.empty()) return maze;
    const int nearest_exit = std::min(3, static_cast<int>(way.size()));
    maze.walls[maze.index(way[way.size() - 1 - random.below(nearest_exit)])] = 1;
  }
}

Maze scattered(const Pattern& pattern, Random& random) {
  Maze maze = with_walls(pattern, random, 30 + random.below(15));
  connect(pattern, random, maze);
  return maze;
}

constexpr std::array kinds_of_maze{winding, without_path, with_cycles, scattered};

}  // namespace

Pattern pattern_of(const Maze& maze) {
  Pattern pattern{maze, std::vector<bool>(maze.walls.size(), true)};
  // A side that is nearly all wall is the outer wall, with its doors.
  const auto keep_if_wall = [&](Cell first, Cell move, int length) {
    int open = 0;
    for (Cell cell = first; maze.contains(cell); cell = cell + move) open += maze.is_wall(cell) ? 0 : 1;
    for (Cell cell = first; maze.contains(cell) && open <= std::min(2, length / 3); cell = cell + move)
      pattern.is_free[maze.index(cell)] = false;
  };
  for (const int row : {0, maze.rows - 1}) keep_if_wall({row, 0}, {0, 1}, maze.cols);
  for (const int col : {0, maze.cols - 1}) keep_if_wall({0, col}, {1, 0}, maze.rows);
  pattern.is_free[maze.index(maze.start)] = pattern.is_free[maze.index(maze.exit)] = false;
  return pattern;
}

Maze other_maze(const Pattern& pattern, int number) {
  Random random(number);
  return kinds_of_maze[number % kinds_of_maze.size()](pattern, random);
}

}  // namespace mazewalk::trace
