#include "core/homework/exercise.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/base/hash.hpp"
#include "core/homework/candidate_mazes.hpp"

namespace mazewalk {
namespace {

constexpr std::uint32_t least_pops = 5;
constexpr std::uint32_t most_paths = 12;
constexpr std::uint32_t most_steps_a_cell = 20;

// At least one candidate in 200 must fit, or a class's mazes would take too long to make.
constexpr int trial_candidates = 3000;
constexpr int least_fitting = 15;

// A search with no timeline, which would cost more than such a short walk.
struct Trial {
  Trial(Search kind, const Maze& maze, const WalkOptions& options)
      : search(AnySearch::make(kind, maze, {options.order, default_budget, options.goal})) {}

  Trial& finish(const Maze& maze) {
    const std::uint32_t most_steps = most_steps_a_cell * maze.rows * maze.cols;
    while (!search->finished() && tally.steps < most_steps) {
      if (search->run(tally, most_steps - tally.steps).kind == Kind::found) ++tally.paths;
    }
    return *this;
  }

  // The start is pushed for the student.
  Effort effort() const {
    return {static_cast<int>(tally.pushes + tally.pops) - 1, static_cast<int>(search->trail_size()) - 1};
  }

  std::unique_ptr<AnySearch> search;
  Tally tally;
};

// There is a path and there is backtracking, and a search that need not find a shortest path does not.
bool shows_the_search(const Trial& trial, const Maze& maze, const WalkOptions& options) {
  const Tally& tally = trial.tally;
  if (!trial.search->finished() || tally.paths == 0 || tally.pops < least_pops) return false;
  if (options.search->finds_every_path) return tally.paths > 1 && tally.paths <= most_paths;
  return options.search->finds_shortest ||
         trial.effort().path > Trial(&QueueSearch::traits, maze, options).finish(maze).effort().path;
}

// Within 6.9% either way, so that the hardest maze is within 15% of the easiest.
bool is_near(Effort effort, Effort usual) {
  const auto is_close = [](int amount, int wanted) {
    return 1000 * std::abs(amount - wanted) <= 69 * wanted;
  };
  return is_close(effort.moves, usual.moves) && is_close(effort.path, usual.path);
}

std::uint64_t hash_of_walk(const Maze& maze, const WalkOptions& options) {
  Trial trial(options.search, maze, options);
  std::uint64_t hash = empty_hash;
  while (!trial.search->finished()) {
    const Action action = trial.search->run(trial.tally, 1);
    if (action.kind != Kind::blocked) hash = hash_on(hash, action.at);
  }
  return hash;
}

// The commonest effort, which leaves the most mazes to choose from. Being long enough comes first, since
// short walks are too much alike, and a larger maze should be more work.
std::optional<Effort> usual_of(const std::vector<Effort>& efforts, int cells) {
  const int long_enough = std::max(52, 2 * cells / 5);
  std::optional<Effort> usual;
  std::pair<int, std::ptrdiff_t> best;
  for (const Effort effort : efforts) {
    const auto fitting = std::ranges::count_if(efforts, [&](Effort other) { return is_near(other, effort); });
    const std::pair merit(std::min(effort.moves, long_enough), fitting);
    if (fitting < least_fitting || merit <= best) continue;
    best = merit;
    usual = effort;
  }
  return usual;
}

// Every search has fair mazes of the usual size, as long as it goes to the four sides and nowhere else.
Problem what_to_loosen(Cell size, const Order& order) {
  const bool has_every_side = std::ranges::count(order, false, is_diagonal) == 4;
  const bool is_small = std::min(size.row, size.col) < usual_exercise_side;
  if (!has_every_side || (order.size() > 4 && !is_small)) return {Code::exercise_order};
  return {Code::exercise_size, 0, {size.row, size.col, usual_exercise_side}};
}

}  // namespace

Result<Exercises> Exercises::make(int rows, int cols, const WalkOptions& options) {
  if (std::min(rows, cols) < least_exercise_side || std::max(rows, cols) > most_exercise_side) {
    return fail(Code::exercise_sides, 0, {least_exercise_side, most_exercise_side});
  }
  std::vector<Effort> efforts;
  CandidateMazes candidates({rows, cols}, options, 0);
  for (int i = 0; i < trial_candidates; ++i) {
    const Maze& maze = candidates.next();
    Trial trial(options.search, maze, options);
    if (shows_the_search(trial.finish(maze), maze, options)) efforts.push_back(trial.effort());
  }
  const std::optional<Effort> usual = usual_of(efforts, rows * cols);
  if (!usual) return std::unexpected(what_to_loosen({rows, cols}, options.order));
  return Exercises({rows, cols}, options, *usual);
}

Result<void> Exercises::check_variety() const {
  // Shared walks grow with the square of a class, so three among 800 is a fifth of one among 200.
  constexpr std::uint32_t students = 800;
  constexpr int most_shared = 3;
  // A long walk through a large maze has too many forms to be met twice.
  if (usual_.moves >= 100 && std::min(size_.row, size_.col) > usual_exercise_side) return {};
  std::vector<std::uint64_t> walks;
  int shared = 0;
  for (std::uint32_t student = 0; student < students; ++student) {
    const std::uint64_t walk = hash_of_walk(maze({}, student, 0), options_);
    if (std::ranges::find(walks, walk) != walks.end() && ++shared > most_shared) {
      return std::unexpected(what_to_loosen(size_, options_.order));
    }
    walks.push_back(walk);
  }
  return {};
}

Maze Exercises::maze(std::string_view student, std::uint32_t seed, std::uint32_t round) const {
  CandidateMazes candidates(size_, options_, hash_on(hash_on(hash_of(student), seed), round));
  // It ends, since make() has seen that mazes fit often enough.
  while (true) {
    const Maze& maze = candidates.next();
    Trial trial(options_.search, maze, options_);
    if (is_near(trial.finish(maze).effort(), usual_) && shows_the_search(trial, maze, options_)) return maze;
  }
}

}  // namespace mazewalk
