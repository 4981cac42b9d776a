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
  const int for_outputs = 100 * work.accepted_outputs / mazes;
  if (work.receipt && work.receipt->percent() >= for_outputs) {
    return scored(work.receipt->is_finished, work.receipt->percent());
  }
  // The file that could not be read may be the output that is lacking.
  if (work.has_unread_file && work.outputs < mazes) return {Standing::unsure, std::nullopt};
  if (work.outputs > 0) return scored(work.outputs == mazes, for_outputs);
  return {Standing::missing, std::nullopt};
}

}  // namespace mazewalk
