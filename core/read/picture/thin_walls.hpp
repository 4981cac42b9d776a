#pragma once

#include <optional>

#include "core/read/picture/shades.hpp"

namespace mazewalk::picture {

// Rooms with lines between them for walls: n rooms become 2n + 1 cells, with the walls dark.
struct ThinWalls {
  std::vector<Shade> shades{};
  int unclear = 0;  // lines that are only faintly drawn
  Cell first_unclear{};
  bool is_enclosed = false;
};

// Gives nothing where the lines are all alike, as a grid's are.
std::optional<ThinWalls> find_thin_walls(const Pixels& pixels, const Shading& rooms);

}  // namespace mazewalk::picture
