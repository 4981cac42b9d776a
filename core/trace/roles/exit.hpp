#pragma once

#include "core/trace/roles/grids.hpp"
#include "core/trace/roles/track.hpp"

namespace mazewalk::trace {

struct Exit {
  // One that is `likely` may be only where the walk ended, so the program may have other exits too.
  enum class Known : std::uint8_t { surely, likely, guessed };

  Cell cell;
  Known known = Known::guessed;
};

// The cell that the program asks about at each step, or that its maze marks. All in the grid's subscripts.
Exit find_exit(const Trace& trace, const Track& track, const Fields& fields, const Contents& contents);

}  // namespace mazewalk::trace
