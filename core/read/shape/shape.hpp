#pragma once

#include "core/read/symbols/symbol_grid.hpp"

// The steps that take the chosen grid from what was written to the cells of the maze.
namespace mazewalk::reader {

// All of the steps below, and then short rows are filled.
Result<void> shape(SymbolGrid& grid, Symbols& symbols);

// Removes the words that stand beside a table, beyond an empty column.
void drop_key(SymbolGrid& grid, const Symbols& symbols);

// Whether a table shows its open cells by leaving them empty.
bool has_empty_floor(const SymbolGrid& grid, const Symbols& symbols);

// Removes the empty rows and the margins of a table, unless they are its floor.
void crop_table(SymbolGrid& grid, const Symbols& symbols);

// Removes row and column numbers or letters.
void strip_labels(SymbolGrid& grid, const Symbols& symbols);

// A selection often starts at the first wall, leaving out the indentation of that line alone.
void align_first_row(SymbolGrid& grid);

// In a smaller drawing, a first row that stands out could as well be meant so.
constexpr bool is_enough_to_align(std::ptrdiff_t rows, std::ptrdiff_t cols) { return rows >= 3 && cols >= 3; }

// Makes one cell of a symbol that is drawn with spaces after it or twice, and of two spaces among wide
// symbols.
void merge_wide_cells(SymbolGrid& grid, const Symbols& symbols);

// Turns a drawing of n cells a side, with lines between them, into 2n+1 blocks a side.
void thicken_walls(SymbolGrid& grid, Symbols& symbols);

}  // namespace mazewalk::reader
