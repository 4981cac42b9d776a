#pragma once

#include "core/trace/recording.hpp"

// Runs a program on another maze than its own, by changing its memory.
namespace mazewalk::trace {

// What a runtime needs to do so.
struct Trial {
  std::size_t not_before = 0;  // in lines
  std::vector<std::int32_t>
      cells{};  // for each: row, column, the value that it has, and the value to give it
  int steps = 0;
};

// The maze must have the size and the ends of the program's own, and that must have been found in a grid.
bool can_swap(const Recording& own, const Maze& maze);

Trial trial_for(const Recording& own, const Maze& maze, int steps);

// Null if the program did not take that maze.
std::shared_ptr<Recording> read_trial(const Recording& own, const Maze& maze, Trace trace);

}  // namespace mazewalk::trace
