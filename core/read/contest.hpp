#pragma once

#include <algorithm>

#include "core/read/grid.hpp"

namespace mazewalk::reader {

// A text may hold several grids: direction tables, banners, other mazes. This keeps the likeliest maze.
class Contest {
 public:
  explicit Contest(const Symbols& symbols) : symbols_(&symbols) {}

  void offer(Grid grid);

  bool has_winner() const { return best_.score > 0; }
  bool is_convincing() const {
    return best_.is_rival && best_.is_familiar && std::min(best_.rows, best_.cols) > 3;
  }

  // Takes in the winner of a contest in which the same text was read another way.
  void merge(Contest& other);

  // With a warning if another grid could have been meant.
  Grid take_winner();

 private:
  struct Entry {
    std::int64_t score = 0;
    int rows = 0;
    int cols = 0;
    int line = 0;
    int last_line = 0;
    bool is_familiar = false;  // mostly of usual symbols
    bool is_rival = false;     // could well be a maze
  };

  Entry judge(const Grid& grid) const;

  const Symbols* symbols_;
  Grid winner_;
  Entry best_;
  std::vector<Entry> entries_;
};

}  // namespace mazewalk::reader
