#pragma once

#include "core/trace/roles/track.hpp"

namespace mazewalk::trace {

// Works out which entry each push and each look comes from.
void trace_lineage(Track& track);

}  // namespace mazewalk::trace
