#include "core/practice.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/generate/generator.hpp"
#include "core/random.hpp"

namespace mazewalk {

Practice::Practice(const Maze& maze, const Order& order) : walk_(Walk::make(maze, {.order = order})) {
  walk_->next();
  finish_if_decided();
}

Verdict Practice::push(Cell cell) { return walk_->finished() ? Verdict::over : record(judge_push(cell)); }

Verdict Practice::pop() {
  if (walk_->finished()) return Verdict::over;
  return record(right_move().direction ? Verdict::not_dead_end : Verdict::correct);
}

std::optional<Move> Practice::hint() {
  if (walk_->finished()) return std::nullopt;
  if (!hinted_) ++score_.hints;
  hinted_ = true;
  return right_move();
}

Move Practice::right_move() const {
  for (const Direction direction : walk_->order()) {
    if (mark_at(top() + offset(direction)) == Mark::open) return {top() + offset(direction), direction};
  }
  return {top(), std::nullopt};
}

Verdict Practice::judge_push(Cell cell) const {
  if (!touches(top(), cell)) return cell == top() ? Verdict::visited : Verdict::not_adjacent;
  if (!place_of_move(walk_->order(), top(), cell)) {
    const bool corner = cell.row != top().row && cell.col != top().col;
    return corner && std::ranges::none_of(walk_->order(), is_diagonal) ? Verdict::not_adjacent
                                                                       : Verdict::not_in_order;
  }
  switch (mark_at(cell)) {
    case Mark::open: return cell == right_move().cell ? Verdict::correct : Verdict::earlier_direction;
    case Mark::wall: return Verdict::wall;
    case Mark::edge: return Verdict::edge;
    default: return Verdict::visited;
  }
}

Verdict Practice::record(Verdict verdict) {
  if (verdict != Verdict::correct) {
    ++score_.mistakes;
    stumbled_ = true;
    return verdict;
  }
  ++score_.moves;
  if (!stumbled_ && !hinted_) ++score_.unaided;
  stumbled_ = hinted_ = false;
  while (walk_->next()->kind == Kind::blocked) {
  }
  finish_if_decided();
  return verdict;
}

// Reaching the exit or emptying the stack leaves the student nothing to choose.
void Practice::finish_if_decided() {
  if (walk_->size() == 0 || walk_->grid().index(top()) == walk_->grid().exit()) walk_->next();
}

namespace {

constexpr int smallest_side = 5;
constexpr int largest_side = 41;
constexpr int candidates = 400;

Tally tally_of(const Maze& maze, const Order& order) {
  const auto walk = Walk::make(maze, {.order = order, .checkpoint_bytes = 0});
  walk->seek(largest_side * largest_side * 10);
  return walk->tally();
}

// Generated mazes run right and down, which an order such as "N,W" could never solve.
Maze random_candidate(int rows, int cols, Random& random) {
  const auto style = static_cast<Style>(random.below(style_names.size()));
  Maze maze = generate({style, rows, cols, random.next(), random.below(25)});
  for (const auto axis : {&Cell::row, &Cell::col}) {
    if (random.chance(25)) std::swap(maze.start.*axis, maze.exit.*axis);
  }
  maze.walls[maze.index(maze.start)] = maze.walls[maze.index(maze.exit)] = 0;
  return maze;
}

}  // namespace

Result<Maze> similar_maze(const Maze& maze, const Order& order, std::uint32_t seed) {
  const Tally wanted = tally_of(maze, order);
  const int rows = std::clamp(maze.rows, smallest_side, largest_side);
  const int cols = std::clamp(maze.cols, smallest_side, largest_side);
  const auto gap = [](std::int64_t a, std::int64_t b) { return std::abs(a - b); };

  Random random(seed);
  Result<Maze> best = fail(Code::no_practice_maze);
  std::int64_t least_gap = unbounded;
  for (int i = 0; i < candidates; ++i) {
    Maze candidate = random_candidate(rows, cols, random);
    const Tally tally = tally_of(candidate, order);
    const std::int64_t difference = gap(tally.pushes, wanted.pushes) + gap(tally.pops, wanted.pops);
    if (tally.paths == 0 || tally.pops == 0 || difference >= least_gap || candidate == maze) continue;
    least_gap = difference;
    best = std::move(candidate);
  }
  return best;
}

}  // namespace mazewalk
