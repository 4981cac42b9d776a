#pragma once

#include "core/trace/roles/pairing.hpp"

namespace mazewalk::trace {

// Which entry a container gives up.
enum class Leaving : std::uint8_t { newest, oldest, other };

// One thing that a search does to a cell.
struct Deed {
  enum class Kind : std::uint8_t { push, pop, look, mark } kind{};
  Time time = 0;
  Cell cell;
  int entry = -1;  // the one pushed or popped, or the one that is looked from
  int next = -1;   // after a pop, the entry that the search goes on with, if it is still held
};

// A program's first search, as its container and its grids show it. It does not yet know of walls.
struct Track {
  struct Held {
    Cell cell;
    int parent = -1;
    bool has_child = false;
  };

  std::vector<Deed> deeds;
  std::vector<Held> entries;  // in the order of their pushes, and then the cells only stood on
  Cell start;
  Leaving leaving = Leaving::newest;
  bool is_path = false;   // from the bottom up, the container leads from the start to the walker
  bool is_marks = false;  // no container was found, so each entry stands for a mark
  Time begins = 0;
  Time next_search = never;  // where the program begins again, on this maze or another

  // Numbers its cells from `origin`.
  void move_origin(Cell origin);
};

// It has no deeds if nothing was pushed.
Track follow_search(const Trace& trace, const Pairing& pairing);

}  // namespace mazewalk::trace
