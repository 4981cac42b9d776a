#pragma once

#include <vector>

#include "core/maze/direction.hpp"

namespace mazewalk::trace {

// For each cell, the fewest moves to the exit, or -1.
inline std::vector<int> distances_to_exit(const Maze& maze, bool diagonals) {
  std::vector<int> distances(maze.walls.size(), -1);
  std::vector<Cell> queue{maze.exit};
  distances[maze.index(maze.exit)] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (int way = 0; way < 8; way += diagonals ? 1 : 2) {
      const Cell next = queue[head] + direction_offsets[way];
      if (!maze.is_open(next) || distances[maze.index(next)] >= 0) continue;
      distances[maze.index(next)] = distances[maze.index(queue[head])] + 1;
      queue.push_back(next);
    }
  }
  return distances;
}

// A shortest way from a cell to the exit, with both. Empty if there is none.
inline std::vector<Cell> way_to_exit(const Maze& maze, Cell from, bool diagonals) {
  const std::vector<int> distances = distances_to_exit(maze, diagonals);
  if (distances[maze.index(from)] < 0) return {};
  std::vector<Cell> way{from};
  for (int move = 0; way.back() != maze.exit; move = (move + (diagonals ? 1 : 2)) % 8) {
    const Cell next = way.back() + direction_offsets[move];
    if (maze.is_open(next) && distances[maze.index(next)] == distances[maze.index(way.back())] - 1)
      way.push_back(next);
  }
  return way;
}

inline bool has_path(const Maze& maze, bool diagonals) {
  return distances_to_exit(maze, diagonals)[maze.index(maze.start)] >= 0;
}

}  // namespace mazewalk::trace
