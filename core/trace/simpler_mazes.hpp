#pragma once

#include "core/trace/other_mazes.hpp"

namespace mazewalk::trace {

// Mazes with fewer open cells than a failing one, the boldest guesses first. One that has a path keeps one,
// or the fault would be another. `was_entered` says which cells the program came to before its fault.
std::vector<Maze> simpler_mazes(const Pattern& pattern, const Maze& failing,
                                const std::vector<bool>& was_entered);

}  // namespace mazewalk::trace
