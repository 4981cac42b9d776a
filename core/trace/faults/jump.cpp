#include <set>

#include "core/trace/faults/faults.hpp"

namespace mazewalk::trace {
namespace {

// Eight directions are a style. But one diagonal, in the place of a straight move beside it, is a slip.
bool has_stray_diagonal(const Walked& walked) {
  if (std::ranges::count_if(walked.order, is_diagonal) != 1 || walked.order.size() < 3) return false;
  const int diagonal = static_cast<int>(*std::ranges::find_if(walked.order, is_diagonal));
  return !walked.tries(static_cast<Direction>(diagonal - 1)) ||
         !walked.tries(static_cast<Direction>((diagonal + 1) % 8));
}

}  // namespace

Suspicion find_jump(const Evidence& evidence) {
  const Track& track = evidence.roles.track;
  if (!evidence.roles.maze || track.is_marks) return std::nullopt;
  const bool diagonals_are_slips = has_stray_diagonal(evidence.walked);
  std::set<std::int64_t> reached{key_of(track.start)};
  for (const Deed& deed : track.deeds) {
    if (deed.time > evidence.walked.arrives) break;
    const bool is_push = deed.kind == Deed::Kind::push;
    const auto is_reached = [&](Cell move) { return reached.contains(key_of(deed.cell + move)); };
    const auto is_reached_straight = [&](Cell move) { return is_beside({}, move) && is_reached(move); };
    if (is_push && deed.cell != track.start && evidence.roles.maze->is_open(deed.cell)) {
      const RecordedStep step{Did::push, deed.time, deed.cell};
      if (std::ranges::none_of(direction_offsets, is_reached)) return evidence.at(step, Found::far_move);
      if (diagonals_are_slips && std::ranges::none_of(direction_offsets, is_reached_straight))
        return evidence.at(step, Found::diagonal_move);
    }
    if ((is_push || deed.kind == Deed::Kind::mark) && evidence.roles.maze->is_open(deed.cell))
      reached.insert(key_of(deed.cell));
  }
  return std::nullopt;
}

}  // namespace mazewalk::trace
