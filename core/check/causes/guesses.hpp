#pragma once

#include <functional>

#include "core/check/task.hpp"

namespace mazewalk::checker {

// Whether an output is what a search would print, and with which habits. It adds the steps that it took to
// `effort`.
using Explains = std::function<std::optional<Habits>(const WalkOptions& guess, std::size_t& effort)>;

// The other searches and direction orders that would give an output, the simplest first. Each guess costs a
// whole search, so a large maze gets fewer of them.
std::vector<Causes> guess_causes(const Task& task, const Answer& answer, const Explains& explains);

}  // namespace mazewalk::checker
