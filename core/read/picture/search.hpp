#pragma once

#include <optional>

#include "core/read/picture/edges.hpp"
#include "core/read/picture/lattice.hpp"

namespace mazewalk::picture {

struct Finding {
  std::optional<Lattice> lattice{};
  bool fits_well = false;  // its lines are where the edges are
  bool is_weak = false;    // it fits loosely, or few edges bear it out
  bool has_rival = false;  // another part of the picture looks like a maze too
  // Where a maze of a size that the user gives may lie, each as a lattice of one cell.
  std::vector<Lattice> frames{};
};

// Finds the lattice that accounts for the most of the picture's edges.
Finding find_lattice(const Pixels& pixels);

}  // namespace mazewalk::picture
