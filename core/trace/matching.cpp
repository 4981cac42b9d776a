#include "core/trace/matching.hpp"

#include "core/check/task.hpp"

namespace mazewalk::trace {
namespace {

// Enough to tell any two searches apart.
constexpr std::size_t cells_compared = 2000;

// Each open cell at its first push. Programs differ in whether they push a wall, the exit, or a cell again.
std::vector<Cell> entered_by(const Roles& roles, const Walked& walked) {
  const Maze& maze = *roles.maze;
  std::vector<Cell> cells;
  std::vector<bool> is_seen(maze.walls.size());
  for (const RecordedStep& step : walked.steps) {
    if (step.time > walked.arrives || step.cell == maze.exit || cells.size() == cells_compared) break;
    if (step.did != Did::push || !maze.is_open(step.cell) || is_seen[maze.index(step.cell)]) continue;
    is_seen[maze.index(step.cell)] = true;
    cells.push_back(step.cell);
  }
  return cells;
}

bool walks_alike(const Maze& maze, const Match& match, const std::vector<Cell>& cells) {
  constexpr std::uint32_t budget = 200'000;
  const auto walk = checker::forward_walk(maze, {match.search, match.order, budget});
  std::vector<bool> is_seen(maze.walls.size());
  std::size_t same = 0;
  while (const std::optional<Step> step = walk->next()) {
    if (step->kind != Kind::push || is_seen[maze.index(step->cell)]) continue;
    if (step->cell == maze.exit || same == cells_compared) break;
    is_seen[maze.index(step->cell)] = true;
    if (same == cells.size() || cells[same++] != step->cell) return false;
  }
  return same == cells.size();
}

// Whether it goes on from a cell that it has left as a dead end.
bool enters_again(const Roles& roles, const Walked& walked) {
  std::vector<Time> left(roles.maze->walls.size(), never);
  const RecordedStep* before = nullptr;
  for (const RecordedStep& step : walked.steps) {
    if (step.did != Did::push && step.did != Did::pop) continue;
    const bool is_real = roles.maze->is_open(step.cell) && roles.track.entries[step.entry].has_child;
    // Some programs pop the top to change its direction, and push it back.
    const bool is_put_back = before != nullptr && before->did == Did::pop && before->cell == step.cell;
    before = &step;
    if (!is_real) continue;
    Time& when = left[roles.maze->index(step.cell)];
    if (step.did == Did::push && when != never && !is_put_back) return true;
    when = step.did == Did::pop ? step.time : never;
  }
  return false;
}

bool has_same_manner(const SearchTraits& traits, const Roles& roles, const Walked& walked) {
  const Track& track = roles.track;
  constexpr std::array containers{Container::stack, Container::queue, Container::priority_queue};
  if (traits.container != containers[static_cast<int>(track.leaving)] ||
      traits.container_is_path != track.is_path)
    return false;
  const auto paths = std::ranges::count(walked.steps, Did::found, &RecordedStep::did);
  return !track.is_path ||
         (traits.finds_every_path == (paths > 1) && (traits.pop_unmarks || !enters_again(roles, walked)));
}

// The directions that it was seen to try, and then the usual orders, in case some looks were hidden.
std::vector<Order> likely_orders(const Walked& walked) {
  Order order = walked.order;
  const bool has_eight = std::ranges::count_if(order, is_diagonal) > 1;
  if (!has_eight) std::erase_if(order, is_diagonal);
  std::vector<Order> orders(order.empty() ? 0 : 1, order);
  Order straight{Direction::N, Direction::E, Direction::S, Direction::W};
  do {
    orders.push_back(straight);
  } while (std::ranges::next_permutation(straight).found);
  Order round = *parse_order("N,NE,E,SE,S,SW,W,NW");
  for (int turn = 0; has_eight && turn < 16; ++turn) {
    if (turn == 8) std::ranges::reverse(round);
    std::ranges::rotate(round, round.begin() + 1);
    orders.insert(orders.begin(), round);
  }
  return orders;
}

}  // namespace

std::optional<Match> find_match(const Roles& roles, const Walked& walked) {
  constexpr std::size_t least_cells = 4;
  const std::vector<Cell> cells = entered_by(roles, walked);
  if (roles.track.is_marks || cells.size() < least_cells) return std::nullopt;
  for (const Search search : searches) {
    if (!has_same_manner(*search, roles, walked)) continue;
    for (Order& order : likely_orders(walked)) {
      Match match{search, std::move(order)};
      if (walks_alike(*roles.maze, match, cells)) return match;
    }
  }
  return std::nullopt;
}

}  // namespace mazewalk::trace
