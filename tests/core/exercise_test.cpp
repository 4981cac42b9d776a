#include "core/homework/exercise.hpp"

#include <algorithm>
#include <set>

#include "core/teach/telling_seed.hpp"
#include "tests/core/support.hpp"

using namespace mazewalk;

namespace {

struct Walked {
  std::vector<int> moves;  // the cell of each push and pop but the start's
  std::uint32_t pops = 0;
  std::size_t path_cells = 0;
};

Walked walked(const Maze& maze, const WalkOptions& options) {
  Walk walk(maze, options);
  Walked result;
  walk.next();
  while (const auto step = walk.next()) {
    const bool is_move = step->kind == Kind::push || step->kind == Kind::improved || step->kind == Kind::pop;
    if (is_move) result.moves.push_back(static_cast<int>(maze.index(step->cell)));
  }
  result.pops = walk.tally().pops;
  result.path_cells = walk.has_path() ? walk.trail_size() : 0;
  return result;
}

bool is_within_15_percent_of_median(std::vector<std::size_t> amounts) {
  std::ranges::sort(amounts);
  const std::size_t median = amounts[amounts.size() / 2];
  return 100 * amounts.front() >= 85 * median && 100 * amounts.back() <= 115 * median;
}

Code refusal(int side, std::string_view order) {
  const auto exercises = Exercises::make(side, side, {searches.front(), parse_order(order).value()});
  return (exercises ? exercises->check_variety().error() : exercises.error()).code;
}

}  // namespace

TEST_CASE("200 students get different walks that are equally long, and worth making") {
  const WalkOptions options{EACH_SEARCH(), default_order(), default_budget, EACH_GOAL()};
  CAPTURE(options.search, options.goal);
  WalkOptions queue = options;
  queue.search = &QueueSearch::traits;
  const Exercises exercises = Exercises::make(11, 11, options).value();
  std::set<std::vector<int>> different;
  std::vector<std::size_t> moves;
  std::vector<std::size_t> paths;
  for (int student = 0; student < 200; ++student) {
    const Maze maze = exercises.maze(std::to_string(20240000 + student), 7, 1);
    REQUIRE(check_maze(maze));
    const Walked walk = walked(maze, options);
    REQUIRE(walk.path_cells > 1);
    REQUIRE(walk.pops >= 5);
    const bool may_stray = !options.search->finds_shortest && !options.search->finds_every_path;
    if (may_stray) REQUIRE(walk.path_cells > walked(maze, queue).path_cells);
    different.insert(walk.moves);
    moves.push_back(walk.moves.size());
    paths.push_back(walk.path_cells - 1);
  }
  CHECK(different.size() >= 198);
  CHECK(is_within_15_percent_of_median(moves));
  CHECK(is_within_15_percent_of_median(paths));
}

TEST_CASE("the student, the seed and the round each change the maze") {
  const Exercises exercises = Exercises::make(11, 11, {}).value();
  const Maze maze = exercises.maze("A1", 1, 1);
  CHECK(maze == exercises.maze("A1", 1, 1));
  CHECK(maze != exercises.maze("A01", 1, 1));
  CHECK(maze != exercises.maze("A1", 2, 1));
  CHECK(maze != exercises.maze("A1", 1, 2));
  CHECK(exercises.maze("A1", 1, 2) != exercises.maze("A1", 2, 1));
}

TEST_CASE("settings that cannot be met are refused, by what to loosen") {
  CHECK(refusal(4, "ESWN") == Code::exercise_sides);
  CHECK(refusal(42, "ESWN") == Code::exercise_sides);
  CHECK(refusal(5, "ESWN") == Code::exercise_size);
  CHECK(refusal(7, "ESWN") == Code::exercise_size);
  CHECK(refusal(21, "ES") == Code::exercise_order);
  CHECK(refusal(11, "NE,SE,SW,NW") == Code::exercise_order);
}

TEST_CASE("a telling seed makes the stack backtrack and miss the shortest path") {
  for (std::uint32_t first = 0; first < 2000; first += 100) {
    GenerateOptions options{MazeStyle::prim, 11, 11, first, 20};
    options.seed = telling_seed(options, default_order());
    const Walked stack = walked(generate(options), {});
    CHECK(stack.pops >= 4);
    CHECK(stack.path_cells > walked(generate(options), {&QueueSearch::traits}).path_cells);
  }
}
