#pragma once

#include <vector>

#include "core/read/picture/pixels.hpp"

namespace mazewalk::picture {

// A straight stretch along which the tone changes.
struct Edge {
  int place = 0;  // on its own axis
  Span along;     // on the other one
  int rise = 0;   // negative from light to dark
};

// The level edges, then the upright ones.
using Edges = Pair<std::vector<Edge>>;

Edges find_edges(const Pixels& pixels);

// Boxes around the largest groups of edges that touch, and one around everything. A maze should fill one.
std::vector<Box> find_regions(const Pixels& pixels, const Edges& edges);

}  // namespace mazewalk::picture
