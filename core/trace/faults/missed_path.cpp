// The first number is the direction that the path goes on in.
#include "core/trace/distances.hpp"
#include "core/trace/faults/faults.hpp"

namespace mazewalk::trace {
namespace {

// A second search, or one from the other end, may find what the first did not.
bool comes_to_exit_another_way(const Evidence& evidence) {
  const Roles& roles = evidence.roles;
  const auto is_at_exit = [&](const Access& access) {
    return access.is_search() && access.time > roles.track.begins &&
           access.cell - roles.origin == roles.maze->exit && access.event == Event::set;
  };
  return roles.track.next_search != never || evidence.walked.entries_left > 0 ||
         std::ranges::any_of(evidence.trace.grids, [&](const Grid& grid) {
           return std::ranges::any_of(grid.accesses, is_at_exit);
         });
}

}  // namespace

Suspicion find_missed_path(const Evidence& evidence, const std::optional<Marking>& answer) {
  const Maze& maze = *evidence.roles.maze;
  const Walked& walked = evidence.walked;
  if (walked.arrives != never || evidence.roles.exit_known != Exit::Known::surely) return std::nullopt;
  const bool denies = answer && answer->outcome == Outcome::missed_path;
  if (!denies && (answer || comes_to_exit_another_way(evidence))) return std::nullopt;

  const std::vector<int> distances = distances_to_exit(maze, false);
  if (distances[maze.index(maze.start)] < 0) return std::nullopt;
  // The last that it does at the cell which is nearest to the exit.
  RecordedStep nearest{Did::push, evidence.roles.track.begins, maze.start};
  for (const RecordedStep& step : walked.steps) {
    if (step.did == Did::blocked || !maze.is_open(step.cell)) continue;
    const int distance = distances[maze.index(step.cell)];
    if (distance > 0 && distance <= distances[maze.index(nearest.cell)]) nearest = step;
  }
  const std::vector<Cell> way = way_to_exit(maze, nearest.cell, false);
  if (way.size() < 2) return std::nullopt;
  const auto direction = std::ranges::find(direction_offsets, way[1] - way[0]) - direction_offsets.begin();
  const bool is_tried = walked.tries(static_cast<Direction>(direction)) || walked.order.size() < 2;
  Finding finding = evidence.at(nearest, is_tried ? Found::gives_up : Found::direction_left_out);
  finding.numbers = {static_cast<int>(direction)};
  return finding;
}

}  // namespace mazewalk::trace
