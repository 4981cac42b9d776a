#include "core/read/shape/shape.hpp"

namespace mazewalk::reader {

Result<void> shape(SymbolGrid& grid, Symbols& symbols) {
  if (grid.form == Form::table) {
    drop_key(grid, symbols);
    if (!has_empty_floor(grid, symbols)) crop_margins(grid);
  }
  if (grid.form != Form::moving_ai) strip_labels(grid, symbols);
  if (grid.form == Form::table && !grid.has_exact_edges) crop_table(grid, symbols);
  if (grid.form == Form::drawing) {
    if (!grid.has_exact_edges) {
      align_first_row(grid);
      crop_margins(grid);
    }
    merge_wide_cells(grid, symbols);
    thicken_walls(grid, symbols);
  }
  return square_up(grid, symbols);
}

}  // namespace mazewalk::reader
