#pragma once

#include "core/read/grid.hpp"

// The steps that take the chosen grid from what was written to the cells of the maze.
namespace mazewalk::reader {

// Removes row and column numbers or letters.
void strip_labels(Grid& grid, const Symbols& symbols);

// A selection often starts at the first wall, leaving out the indentation of that line alone.
void align_first_row(Grid& grid);

// Makes one cell of a symbol that is drawn with spaces after it, or twice.
void narrow_drawing(Grid& grid, const Symbols& symbols);

// Turns a drawing of n cells a side, with lines between them, into 2n+1 blocks a side.
void thicken_walls(Grid& grid, Symbols& symbols);

// Checks the lines around a table or a drawing against it, and returns the ends that they state.
Ends read_surroundings(std::string_view text, Grid& grid);

}  // namespace mazewalk::reader
