#include "core/homework/grade.hpp"

#include <algorithm>
#include <utility>

namespace mazewalk {

int Worth::percent() const { return 100 * unaided / std::max(due, 1); }

bool Worth::is_better_than(const Worth& other) const {
  return std::pair(unaided, is_finished) > std::pair(other.unaided, other.is_finished);
}

Grade grade(const HandedIn& work, int mazes) {
  const auto scored = [](bool is_finished, int percent) {
    return Grade{is_finished ? Standing::marked : Standing::unfinished, percent};
  };
  // The file that could not be read may be the work that is lacking.
  const bool is_whole = work.outputs == mazes || (work.receipt && work.receipt->is_finished);
  if (work.has_unread_file && !is_whole) return {Standing::unsure, std::nullopt};
  const int for_outputs = 100 * work.accepted_outputs / mazes;
  if (work.receipt && work.receipt->percent() >= for_outputs) {
    return scored(work.receipt->is_finished, work.receipt->percent());
  }
  if (work.outputs > 0) return scored(work.outputs == mazes, for_outputs);
  return {Standing::missing, std::nullopt};
}

}  // namespace mazewalk
