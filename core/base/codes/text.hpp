#pragma once

// What can be refused or doubted in a maze that is read from text.
// clang-format off
#define MAZEWALK_TEXT_CODES(X) \
  X(bad_encoding) X(nested_too_deep) X(no_maze) X(not_a_grid) X(no_open_cell) \
  X(several_grids) X(several_starts) X(several_exits) X(unknown_symbol) X(guessed_wall) X(guessed_exit) \
  X(lone_wall) X(wall_not_found) X(maybe_inverted) X(size_disagrees) X(uneven_row) X(unclosed) X(elided) \
  X(index_frame) X(maybe_header) X(ignored_line) X(ends_from_zero) X(ends_in_code) X(uneven_drawing) \
  X(spreadsheet_file) X(no_such_grid) X(maybe_swapped) X(rows_not_given) X(empty_edge) X(key_disagrees)
// clang-format on
