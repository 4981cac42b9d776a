#pragma once

#include <optional>

#include "core/read/picture/shades.hpp"

namespace mazewalk::picture {

// What the letters, signs and colours in the open cells say about the ends.
struct MarkedEnds {
  std::optional<Cell> start{};
  std::optional<Cell> exit{};
  int marks = 0;
  bool is_guess = false;
};

bool has_ink(const Pixels& pixels, const Shading& shading, Cell cell);

// `is_wall` goes by shade.
MarkedEnds find_marked_ends(const Pixels& pixels, const Shading& shading, std::array<bool, 4> is_wall);

}  // namespace mazewalk::picture
