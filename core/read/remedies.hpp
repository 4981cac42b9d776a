#pragma once

#include "core/read/symbols/legend.hpp"

namespace mazewalk::reader {

// What the reader knew when it had its doubts.
struct Findings {
  const SymbolGrid& grid;
  const Legend& legend;
  Ends chosen;        // by the user, a mark or a line of the text
  Ends coded;         // by the program around the maze
  ReadOptions keyed;  // what a key in the text would change
};

// Only running a program would tell its ends, but where it seems to name other ones, that is said.
void doubt_coded_ends(const Findings& findings, Reading& reading);

// Gives each warning the options that would read the text in the other ways that it speaks of.
void add_remedies(const Findings& findings, Reading& reading);

}  // namespace mazewalk::reader
