#pragma once

#include <optional>

#include "core/trace/trace.hpp"

// A container and a maze are found together: the cell of each push is read or marked at about the same time.
namespace mazewalk::trace {

// Which of an entry's integers name its cell.
struct Fields {
  int row = 0;
  int col = 0;
  int width = 0;  // if not 0, the one integer at `row` is a row times this, plus a column
  int shift = 0;  // what the entry's numbers are above the grid's subscripts

  auto operator<=>(const Fields&) const = default;

  std::optional<Cell> cell_in(Numbers values) const;
};

// Another grid that the search uses in step with the maze, such as its marks.
struct Companion {
  int grid = 0;
  int shift = 0;  // what its subscripts are above the maze's
};

struct Pairing {
  int sequence = 0;
  int grid = 0;
  Fields fields;
  int score = 0;           // the cells that were both held and used
  bool has_walls = false;  // the grid could be the maze
  std::vector<Companion> companions{};
};

// Adds a sequence for each grid's marks, to stand in where no container is found.
void add_marks_as_sequences(Trace& trace);

// The likeliest first.
std::vector<Pairing> find_pairings(const Trace& trace);

}  // namespace mazewalk::trace
