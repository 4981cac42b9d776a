#pragma once

#include <string>

#include "core/maze.hpp"

// The maze itself, in forms that read_text turns back into the same maze.
namespace mazewalk {

// "#" is a wall, "." is open, and "S" and "E" are the ends.
std::string write_drawing(const Maze& maze);

// A C array of 0 and 1, with the ends in a comment.
std::string write_c_array(const Maze& maze);

// One row of the drawing, without its line break.
std::string drawing_row(const Maze& maze, int row);

}  // namespace mazewalk
