#pragma once

#include "core/check/task.hpp"

// From all that the styles have found, the readings that could be the program's answer.
namespace mazewalk::checker {

// A path in any style, a whole log, or a line that says there is no path.
Result<std::vector<Proposal>> choose_paths(Task& task, std::vector<Answer> answers);

// The looks, pushes, pops or visits that the question asks for.
Result<std::vector<Proposal>> choose_steps(Task& task, std::vector<Answer> answers);

// A length or a count.
Result<std::vector<Proposal>> choose_amounts(Task& task, std::vector<Answer> answers);

}  // namespace mazewalk::checker
