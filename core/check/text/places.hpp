#pragma once

#include <string_view>
#include <vector>

#include "core/check/answer.hpp"

namespace mazewalk {

// Both from 0. Columns are counted as JavaScript counts a string's length.
struct Place {
  int line = 0;
  int column = 0;
};

struct Stretch {
  Place from;
  Place to;
};

// The spans are in the order of the text. Those that overlap the one before are left out.
std::vector<Stretch> stretches_of(std::string_view text, const std::vector<Span>& spans);

}  // namespace mazewalk
