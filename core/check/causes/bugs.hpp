#pragma once

#include "core/check/task.hpp"

namespace mazewalk::checker {

// Whether each cell is open, and is the start or a move away from an earlier one, as a search's visits are.
bool is_exploration(Task& task, const Path& path);

// The usual bug that would give an illegal path, if there is one.
std::optional<Note> find_bug(Task& task, const Path& path, const Illegal& illegal);

}  // namespace mazewalk::checker
