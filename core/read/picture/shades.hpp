#pragma once

#include "core/read/picture/lattice.hpp"

namespace mazewalk::picture {

// The two colours that most cells have, a third that several have, and one that marks a cell or two.
enum class Shade : std::uint8_t { dark, light, third, rare };

// The cells of a lattice, sorted by the colour of their ground.
struct Shading {
  Lattice lattice;
  std::vector<Shade> shades{};  // row by row
  std::array<Colour, 3> colours{};
  std::array<int, 4> counts{};
  int unclear = 0;  // cells that are not of one colour
  Cell first_unclear{};

  Shade at(Cell cell) const { return shades[(cell.row * lattice.size().col) + cell.col]; }
  Colour colour(Shade shade) const { return colours[static_cast<int>(shade)]; }
  int count(Shade shade) const { return counts[static_cast<int>(shade)]; }
  int contrast() const { return distance(colours[0], colours[1]); }
};

Shading shade_cells(const Pixels& pixels, Lattice lattice);

}  // namespace mazewalk::picture
