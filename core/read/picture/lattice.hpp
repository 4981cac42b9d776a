#pragma once

#include <vector>

#include "core/maze/maze.hpp"
#include "core/read/picture/pixels.hpp"

namespace mazewalk::picture {

// The lines between the rows, or between the columns, and the two outer ones.
struct Ruling {
  std::vector<int> lines{};
  int line_width = 0;  // 0 where cells touch

  int count() const { return static_cast<int>(lines.size()) - 1; }
  Span extent() const { return {lines.front(), lines.back()}; }
  int pitch() const { return extent().length() / count(); }
  Span inside(int cell) const { return {lines[cell] + (line_width / 2), lines[cell + 1] - (line_width / 2)}; }
};

Ruling even_ruling(Span extent, int count);

struct Lattice {
  Pair<Ruling> rulings{};
  int contrast = 0;  // between the two sides of a usual edge

  Cell size() const { return {rulings[0].count(), rulings[1].count()}; }
  Box extent() const { return {rulings[0].extent(), rulings[1].extent()}; }
  Box inside(Cell cell) const { return {rulings[0].inside(cell.row), rulings[1].inside(cell.col)}; }
};

// The colour behind whatever is drawn in a cell.
struct Ground {
  Colour colour;
  int spread = 0;  // between its lightest and darkest corners
};

Colour average(const Pixels& pixels, const Box& box);

// Letters and paths keep to the middle of a cell, so the ground is taken from its corners.
Ground ground_of(const Pixels& pixels, const Box& cell);

// Percentages of cells that are not of one colour, as happens when the lattice is wrong.
struct Mixing {
  int mixed = 0;   // their corners or sides disagree nearly as much as the two sides of a usual edge
  int tinted = 0;  // their corners disagree by more than noise
};

Mixing mixing_of(const Pixels& pixels, const Lattice& lattice);

}  // namespace mazewalk::picture
