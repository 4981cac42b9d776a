#pragma once

#include "core/trace/faults/faults.hpp"

namespace mazewalk::trace {

// Check says that a list is no legal path. But a program may list cells for other reasons, or in other ways,
// and is wrong only if the list is plainly meant as the whole path. `text` is the output up to its end.
bool is_surely_illegal(const Evidence& evidence, const Marking& marking, std::string_view text);

}  // namespace mazewalk::trace
