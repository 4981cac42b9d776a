#pragma once

#include "core/read/find/candidates.hpp"

namespace mazewalk::reader {

// Gives the grid with this number, or else the likeliest maze, and lists all that could be meant in `places`.
Result<SymbolGrid> find_grid(std::string_view text, std::optional<int> number, Symbols& symbols,
                             std::vector<GridPlace>& places);

// The ways in which a text can hold a grid follow. Each offers what it finds as a candidate.

// Array literals and runs of strings, in any language.
Result<void> find_arrays(std::string_view text, Symbols& symbols, Candidates& candidates);

// Tables and drawings.
Result<void> find_blocks(std::string_view text, Symbols& symbols, Candidates& candidates);

// A Moving AI map names itself, so it has no rivals.
bool is_moving_ai(std::string_view text);
Result<SymbolGrid> read_moving_ai(std::string_view text, Symbols& symbols);

}  // namespace mazewalk::reader
