#pragma once

#include "core/check/styles/grid/layout.hpp"
#include "core/check/styles/style.hpp"

namespace mazewalk::checker {

// Printed lines laid over the maze, cell for cell.
struct Grid {
  std::vector<Symbol> symbols;    // in the order of Maze::walls
  std::vector<Printed> rows;      // the line and the span of each
  std::optional<Symbol> floor{};  // where an echo of the maze has shown it
};

struct Painting {
  bool shows_the_maze = false;  // its walls are where this maze's are
  std::optional<Answer> answer{};
  bool is_unmarked = false;
  std::optional<Symbol> floor{};  // the one symbol on all the open cells of an echo
};

// Finds the path in a grid, whatever it is painted with. A mere echo of the maze has none.
// Where only its walls show that it is a grid at all, `is_strict` asks for a closer fit.
Painting read_painting(Task& task, const Grid& grid, bool is_strict);

}  // namespace mazewalk::checker
