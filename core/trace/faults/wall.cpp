#include <set>

#include "core/trace/faults/faults.hpp"

namespace mazewalk::trace {

// To push a wall and then test it is a style. It is a fault to go on from one, to a cell that the walk could
// have come to in no other way.
Suspicion find_wall(const Evidence& evidence) {
  const Track& track = evidence.roles.track;
  if (!evidence.roles.maze || track.is_marks) return std::nullopt;
  const Maze& maze = *evidence.roles.maze;
  const auto is_wall = [&](int entry) {
    return entry >= 0 && maze.contains(track.entries[entry].cell) && maze.is_wall(track.entries[entry].cell);
  };
  std::set<std::int64_t> open{key_of(maze.start)};
  const RecordedStep* first = nullptr;
  for (const RecordedStep& step : evidence.walked.steps) {
    if (step.did != Did::push && step.did != Did::mark) continue;
    const auto comes_from = [&](Cell move) {
      const bool is_move = is_beside({}, move) || evidence.walked.tries_diagonals();
      return is_move && open.contains(key_of(step.cell - move));
    };
    if (step.did == Did::push) {
      const Track::Held& entry = track.entries[step.entry];
      if (first == nullptr && entry.has_child && is_wall(step.entry)) first = &step;
      if (first != nullptr && is_wall(entry.parent) && std::ranges::none_of(direction_offsets, comes_from))
        return evidence.at(*first, Found::enters_wall);
    }
    if (maze.is_open(step.cell)) open.insert(key_of(step.cell));
  }
  return std::nullopt;
}

}  // namespace mazewalk::trace
