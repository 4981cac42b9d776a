// The numbers are an index and its array's length.
#include "core/trace/faults/faults.hpp"

namespace mazewalk::trace {
namespace {

// A runtime takes a long array, or one of pairs, for a grid.
Finding as_bad_index(const Evidence& evidence) {
  Finding finding = evidence.at_end(Found::bad_index);
  Time latest = 0;
  for (const Grid& grid : evidence.trace.grids) {
    if (evidence.trace.ending.reason != End::outside || grid.accesses.empty()) continue;
    const Access& access = grid.accesses.back();
    if (access.time < latest) continue;
    latest = access.time;
    const bool is_col = grid.rows == 1 || (access.cell.row >= 0 && access.cell.row < grid.rows);
    finding.name = grid.name;
    finding.numbers = {is_col ? access.cell.col : access.cell.row, is_col ? grid.cols : grid.rows};
  }
  return finding;
}

}  // namespace

Suspicion find_crash(const Evidence& evidence) {
  const Track& track = evidence.roles.track;
  const bool is_searching = evidence.roles.maze && !track.is_marks && evidence.walked.arrives == never;
  const int held = evidence.walked.entries_left;
  switch (evidence.trace.ending.reason) {
    case End::empty: return evidence.at_end(Found::container_empty);
    case End::null:
      return evidence.at_end(is_searching && held == 0 ? Found::container_empty : Found::null_pointer);
    case End::error: return evidence.at_end(Found::error);
    case End::outside:
    case End::index: {
      Finding finding = as_bad_index(evidence);
      const std::int64_t index = finding.numbers[0];
      // A top may count from 0 or from 1, and move before or after its entry is written.
      const auto is_near = [&](std::int64_t count) { return std::abs(index - count) <= 2; };
      if (is_searching && index < 0 && held <= 1) finding.what = Found::container_empty;
      if (!track.is_marks && index >= finding.numbers[1] && index > 4 &&
          (is_near(held) || is_near(std::ssize(track.entries))))
        finding.what = Found::container_full;
      return finding;
    }
    default: return std::nullopt;
  }
}

}  // namespace mazewalk::trace
