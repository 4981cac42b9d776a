#pragma once

#include "core/trace/roles/grids.hpp"
#include "core/trace/roles/track.hpp"

namespace mazewalk::trace {

// Which of a maze's values are walls. A program shows it by where it walks, but a faulty one may walk
// anywhere, so the start and the outer wall have their say.
std::vector<ValueCount> find_walls(const Contents& contents, const Window& window, const Track& track,
                                   Cell exit);

}  // namespace mazewalk::trace
