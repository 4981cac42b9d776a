#pragma once

#include "core/read/picture/shades.hpp"

namespace mazewalk::picture {

// Edges show only where the colour changes, so a lattice may lack a border that runs into the picture's own,
// or hold some of the page around the maze. This puts that right. Gives false if the result is a guess.
bool settle_outline(const Pixels& pixels, Shading& shading);

// Whether cells of this shade go all round, but for a way in and a way out.
bool is_enclosed_by(const Shading& shading, Shade shade);

// Whether the dark cells are many, and make no border. They may be the floor of a dark theme.
bool is_mostly_dark(const Shading& shading);

// Whether nearly all the dark cells are joined to each other, as a maze's floor is.
bool is_dark_joined(const Shading& shading);

}  // namespace mazewalk::picture
