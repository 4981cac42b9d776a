#pragma once

#include "core/check/text/output.hpp"

namespace mazewalk::checker {

// A line, or one inner list of a nested list, that could be a row of a grid.
struct Row {
  std::string_view text;
  int fields = 0;      // its cells, if it has nothing else; 0 if it has a word
  int characters = 0;  // likewise, with nothing between the cells
  bool has_words = false;
  bool has_coordinates = false;  // or at least their punctuation
  bool is_read = false;
};

std::vector<Row> rows_of(const Output& output, const Maze& maze);

}  // namespace mazewalk::checker
