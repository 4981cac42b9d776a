#pragma once

#include "core/read/picture/shades.hpp"

namespace mazewalk::picture {

// Edges show only where the colour changes, so a lattice may lack a border that runs into the picture's own,
// or hold some of the page around the maze. This puts that right. Gives false if the result is a guess.
bool settle_outline(const Pixels& pixels, Shading& shading);

}  // namespace mazewalk::picture
