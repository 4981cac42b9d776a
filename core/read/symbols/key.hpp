#pragma once

#include "core/read/symbols/legend.hpp"

namespace mazewalk::reader {

// Warns where a key such as "1 = open, 0 = blocked" contradicts the reading, whose ends are in place.
// Returns the options that would follow the key, but for those that the user gave.
ReadOptions doubt_key(std::string_view text, const Legend& legend, const ReadOptions& options,
                      Reading& reading);

}  // namespace mazewalk::reader
