#pragma once

#include "core/check/task.hpp"
#include "core/check/text/output.hpp"

namespace mazewalk::checker {

// A style is a way to print an answer. It adds every reading that it can find, and judges none of them.
using Style = void (*)(Task& task, Output& output, std::vector<Answer>& answers);

}  // namespace mazewalk::checker
