#pragma once

#include "core/read/picture/thin_walls.hpp"

namespace mazewalk::picture {

// Where a picture's cells are, and what colour each has.
struct Layout {
  Shading shading;
  std::optional<ThinWalls> thin_walls{};
  Warnings warnings{};
  bool is_exact = false;  // written by a program, pixel by pixel

  // Of the maze that it gives.
  Cell size() const {
    const Cell rooms = shading.lattice.size();
    return thin_walls ? rooms + rooms + Cell{1, 1} : rooms;
  }
};

// `size` is the rows and columns that the user gave, if any.
Result<Layout> find_layout(const Pixels& pixels, std::optional<Cell> size);

}  // namespace mazewalk::picture
