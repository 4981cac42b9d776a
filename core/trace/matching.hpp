#pragma once

#include "core/search/parts/traits.hpp"
#include "core/trace/steps.hpp"

namespace mazewalk::trace {

struct Match {
  Search search = nullptr;
  Order order;
};

// The search of the list, and the order, that enter the same cells one after another as a right program.
std::optional<Match> find_match(const Roles& roles, const Walked& walked);

}  // namespace mazewalk::trace
