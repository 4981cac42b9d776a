#pragma once

#include "core/maze/maze.hpp"

namespace mazewalk::trace {

// A student's maze, and the cells of it that may change: not its ends, its outer wall or its marks.
struct Pattern {
  Maze maze;
  std::vector<bool> is_free;
};

Pattern pattern_of(const Maze& maze);

// By turns one whose path winds, one with no path, one with cycles, and one of scattered walls.
Maze other_maze(const Pattern& pattern, int number);

}  // namespace mazewalk::trace
