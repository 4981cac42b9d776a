#pragma once

#include "core/read/contest.hpp"

// The ways in which a text can hold a grid. Each offers what it finds to a contest.
namespace mazewalk::reader {

// Array literals and runs of strings, in any language.
Result<void> find_arrays(std::string_view text, Symbols& symbols, Contest& contest);

// Tables and drawings.
Result<void> find_blocks(std::string_view text, Symbols& symbols, Contest& contest);

// A Moving AI map names itself, so it needs no contest.
bool is_moving_ai(std::string_view text);
Result<Grid> read_moving_ai(std::string_view text, Symbols& symbols);

}  // namespace mazewalk::reader
