#pragma once

#include "core/read/grid.hpp"

namespace mazewalk::reader {

// A text may hold several grids: direction tables, banners, other mazes. This keeps the likeliest maze.
class Contest {
 public:
  explicit Contest(const Symbols& symbols) : symbols_(&symbols) {}

  void offer(Grid grid);

  std::int64_t score() const { return best_.score; }  // 0 while nothing could be a maze
  bool is_convincing() const { return best_.is_rival && best_.cols > 2; }

  // With a warning if another grid could have been meant.
  Grid take_winner();

 private:
  struct Entry {
    std::int64_t score = 0;
    int rows = 0;
    int cols = 0;
    int line = 0;
    bool is_rival = false;  // could well be a maze
  };

  Entry judge(const Grid& grid) const;

  const Symbols* symbols_;
  Grid winner_;
  Entry best_;
  std::vector<Entry> entries_;
};

}  // namespace mazewalk::reader
