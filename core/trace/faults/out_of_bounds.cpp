// The numbers are the program's subscripts, and the side from the top clockwise, plus 4 for a flat array.
#include "core/trace/faults/faults.hpp"

namespace mazewalk::trace {
namespace {

Finding outside(const Evidence& evidence, int id, const Access& access, Found what) {
  const Grid& grid = evidence.trace.grids[id];
  const auto [row, col] = access.cell;
  const int side = row < 0 ? 0 : col < 0 ? 3 : grid.rows > 0 && row >= grid.rows ? 2 : 1;
  Finding finding{what, access.time, evidence.trace.place_at(access.time), {}, grid.name, {row, col, side}};
  if (grid.is_folded) finding.numbers = {(row * grid.cols) + col, 0, side + 4};
  if (evidence.roles.maze) finding.cell = access.cell - evidence.roles.origin;
  return finding;
}

// Python lets a program read there, and test the bounds afterwards. So it is a fault only to go on from
// there.
Suspicion find_wrap(const Evidence& evidence) {
  const Roles& roles = evidence.roles;
  if (!roles.maze || roles.track.is_marks) return std::nullopt;
  const auto is_wrapped = [&](const Track::Held& entry) {
    const Cell cell = entry.cell + roles.origin;
    return entry.has_child && std::min(cell.row, cell.col) < 0;
  };
  const auto entry = std::ranges::find_if(roles.track.entries, is_wrapped);
  if (entry == roles.track.entries.end()) return std::nullopt;
  const int id = roles.pairings.front().grid;
  const std::vector<Access>& accesses = evidence.trace.grids[id].accesses;
  const auto access = std::ranges::find(accesses, entry->cell + roles.origin, &Access::cell);
  if (access == accesses.end()) return std::nullopt;
  return outside(evidence, id, *access, Found::wraps_round);
}

}  // namespace

Suspicion find_out_of_bounds(const Evidence& evidence) {
  if (Suspicion wrap = find_wrap(evidence)) return wrap;
  const std::vector<Grid>& grids = evidence.trace.grids;
  if (evidence.trace.ending.reason != End::outside || grids.empty()) return std::nullopt;
  const auto last_use = [](const Grid& grid) {
    return grid.accesses.empty() ? 0 : grid.accesses.back().time;
  };
  const auto grid = std::ranges::max_element(grids, {}, last_use);
  if (grid->accesses.empty()) return std::nullopt;
  const Access& access = grid->accesses.back();
  if (grid->rows != 1 && (grid->cols == 0 || grid->cols > 2)) {
    const Found what = access.event == Event::set ? Found::writes_outside : Found::reads_outside;
    return outside(evidence, static_cast<int>(grid - grids.begin()), access, what);
  }
  return std::nullopt;
}

}  // namespace mazewalk::trace
