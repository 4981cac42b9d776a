#include "core/read/contest.hpp"

#include <algorithm>

namespace mazewalk::reader {

Contest::Entry Contest::judge(const Grid& grid) const {
  Entry entry{.rows = grid.height(),
              .cols = grid.width(),
              .line = grid.rows.front().line,
              .last_line = grid.rows.back().line};
  std::int64_t cells = 0;
  std::int64_t known = 0;
  Symbol first_wall = blank;
  bool is_varied = false;
  bool steps_both_ways = false;
  for (const Row& row : grid.rows) {
    cells += static_cast<std::int64_t>(row.cells.size());
    for (const Symbol symbol : row.cells) {
      const Meaning meaning = symbols_->meaning(symbol);
      known += meaning == Meaning::unknown ? 0 : 1;
      is_varied |= symbol != grid.at(0, 0);
      if (meaning != Meaning::wall || symbol == first_wall) continue;
      steps_both_ways |= first_wall != blank && symbols_->name(std::max(symbol, first_wall)).ends_with('1');
      if (first_wall == blank) first_wall = symbol;
    }
  }
  const int shorter_side = std::min(entry.rows, entry.cols);
  const bool is_array = grid.form == Form::array;
  const bool is_rectangle = cells * 10 >= std::int64_t{entry.rows} * entry.cols * 9;
  entry.is_familiar = known * 2 > cells;
  // Both 1 and -1 in a narrow array: a table of directions.
  if (is_array && steps_both_ways && shorter_side <= 3 && cells <= 27) return entry;
  if (!entry.is_familiar && !(is_rectangle && shorter_side >= (is_array ? 3 : 2))) return entry;

  // Pairs are more often coordinates, and an array of one value is more often `visited`.
  const bool is_aside = !is_varied || grid.is_arguments || (is_array && entry.cols == 2);
  entry.is_rival = !is_aside && shorter_side >= (entry.is_familiar ? 2 : 3);
  const int weight = entry.is_familiar ? 16 : 4;
  entry.score = cells * (entry.is_rival ? weight : 1);
  return entry;
}

void Contest::offer(Grid grid) {
  constexpr std::size_t most_remembered = 10'000;
  if (grid.rows.empty()) return;
  const Entry entry = judge(grid);
  if (entry.score > 0 && entries_.size() < most_remembered) entries_.push_back(entry);
  if (entry.score <= best_.score) return;
  best_ = entry;
  winner_ = std::move(grid);
}

void Contest::merge(Contest& other) {
  const Entry& theirs = other.best_;
  const bool overlaps = theirs.line <= best_.last_line && theirs.last_line >= best_.line;
  if (theirs.score <= best_.score || (overlaps && best_.is_rival)) return;
  if (best_.is_rival && best_.is_familiar) other.entries_.push_back(best_);
  *this = std::move(other);
}

Grid Contest::take_winner() {
  const auto grids = std::ranges::count_if(entries_, [&](const Entry& entry) {
    // Rows as wide as the winner's may be a part of it that was cut off.
    const bool is_as_wide = entry.cols == best_.cols && entry.cols != 2;
    if (!best_.is_rival && entry.rows > 1) return true;
    if (winner_.form != Form::array) return entry.is_rival || is_as_wide;
    return entry.is_rival && (entry.is_familiar || !best_.is_familiar) && (is_as_wide || entry.rows > 2);
  });
  if (grids > 1)
    warn(winner_.warnings, Code::several_grids, best_.line, {static_cast<int>(grids), best_.line});
  return std::move(winner_);
}

}  // namespace mazewalk::reader
