#include "core/teach/practice.hpp"
#include "tests/core/support.hpp"

using namespace mazewalk;

namespace {

// The practice just before the search makes a move, which is counted from 0 for the push of the start.
Practice before_move(int number, const Maze& maze, const WalkOptions& options) {
  Practice practice(maze, options);
  const std::vector<Step> moves = moves_of(maze, options);
  for (int i = 1; i < number; ++i) {
    const Step& move = moves.at(i);
    REQUIRE((move.kind == Kind::pop ? practice.pop(move.cell) : practice.push(move.cell)) ==
            Verdict::correct);
  }
  return practice;
}

Maze empty_room() { return drawn({"S..", "...", "..E"}); }

}  // namespace

TEST_CASE("A wrong move is told by its cause, and moves nothing") {
  const Search search =
      GENERATE(&StackSearch::traits, &StackRescanSearch::traits, &StackUnmarkSearch::traits);
  Practice practice(drawn({"S.#.", "....", "...E"}), {search});
  CHECK(practice.push({1, 0}) == Verdict::earlier_direction);
  REQUIRE(practice.push({0, 1}) == Verdict::correct);
  CHECK(practice.push({0, 2}) == Verdict::wall);
  CHECK(practice.push({-1, 1}) == Verdict::edge);
  CHECK(practice.push({0, 0}) == Verdict::visited);
  CHECK(practice.push({2, 1}) == Verdict::not_adjacent);
  CHECK(practice.push({1, 2}) == Verdict::not_adjacent);
  CHECK(practice.pop() == Verdict::not_dead_end);
  CHECK(trail_of(*practice.walk()) == std::vector<Cell>{{0, 0}, {0, 1}});
  CHECK(practice.score().mistakes == 7);

  CHECK(Practice(drawn({".S", ".E"}), {search, *parse_order("E,S")}).push({0, 0}) == Verdict::not_in_order);
}

TEST_CASE("The causes are the same around a cell that has been taken out") {
  const Search search = GENERATE(&QueueSearch::traits, &PushAllSearch::traits,
                                 &PushAllMarkOnPopSearch::traits, &AStarSearch::traits);
  CAPTURE(search);
  Practice practice = before_move(2, drawn({".S#.", "...E"}), {search});
  CHECK(practice.push({0, 2}) == Verdict::wall);
  CHECK(practice.push({-1, 1}) == Verdict::edge);
  CHECK(practice.push({0, 1}) == Verdict::visited);
  CHECK(practice.push({1, 3}) == Verdict::not_adjacent);
  CHECK(practice.push({0, 0}) == Verdict::earlier_direction);
  CHECK(practice.pop() == Verdict::not_dead_end);
  CHECK(practice.push({1, 1}) == Verdict::correct);
}

TEST_CASE("Nothing can be done once the walk is over, and that is no mistake") {
  Practice practice(drawn({"SE"}), {.goal = EACH_GOAL()});
  REQUIRE(practice.push({0, 1}) == Verdict::correct);
  CHECK(practice.push({0, 0}) == Verdict::over);
  CHECK(practice.pop() == Verdict::over);
  CHECK_FALSE(practice.hint());
  CHECK(practice.score().mistakes == 0);
}

TEST_CASE("A cell that bears no mark, but has been tried from here, is not called visited") {
  // The dead end to the east has been pushed and popped.
  const Maze fork = drawn({"S.", "E#"});
  CHECK(before_move(3, fork, {&StackUnmarkSearch::traits}).push({0, 1}) == Verdict::already_tried);
  CHECK(before_move(3, fork, {&AllPathsSearch::traits}).push({0, 1}) == Verdict::already_tried);
  CHECK(before_move(3, fork, {&StackSearch::traits}).push({0, 1}) == Verdict::visited);
  // Here the start has been popped, and that cell pushed.
  CHECK(before_move(3, fork, {&PushAllMarkOnPopSearch::traits}).push({0, 1}) == Verdict::already_tried);
  CHECK(before_move(3, fork, {&PushAllSearch::traits}).push({0, 1}) == Verdict::visited);
}

TEST_CASE("A push is too early until a cell has been taken out to push from") {
  CHECK(Practice(empty_room(), {&QueueSearch::traits}).push({0, 1}) == Verdict::pop_first);
  // Both of the start's neighbours wait, and this is a neighbour of theirs.
  CHECK(before_move(4, empty_room(), {&PushAllSearch::traits}).push({2, 0}) == Verdict::pop_first);
  // All paths goes on from the exit only by popping it.
  CHECK(before_move(2, drawn({"SE."}), {&AllPathsSearch::traits}).push({0, 2}) == Verdict::pop_first);
}

TEST_CASE("The student drops a spare copy with a pop, and can push nothing from it") {
  Practice practice =
      before_move(10, drawn({"E#", "S.", ".."}), {&PushAllMarkOnPopSearch::traits, *parse_order("N,E,S,W")});
  REQUIRE(practice.hint() == Step{Kind::pop, {1, 1}, {}, Reason::visited});
  REQUIRE(practice.pop() == Verdict::correct);
  CHECK(practice.push({0, 1}) == Verdict::pop_first);
}

TEST_CASE("A pop may name its cell, which must be the one to leave") {
  Practice queue = before_move(4, empty_room(), {&QueueSearch::traits});
  CHECK(queue.pop({{1, 0}}) == Verdict::not_next);
  CHECK(queue.pop({{0, 1}}) == Verdict::correct);

  Practice stack = before_move(4, empty_room(), {&PushAllSearch::traits});
  CHECK(stack.pop({{0, 1}}) == Verdict::not_next);
  CHECK(stack.pop() == Verdict::correct);
  CHECK(stack.walk()->here() == Cell{1, 0});
  CHECK(stack.score().mistakes == 1);

  CHECK(before_move(2, drawn({"S.#E"}), {}).pop({{0, 0}}) == Verdict::not_next);
}

TEST_CASE("In A* the student picks the cell, and neither a tie nor naming none is a mistake") {
  const WalkOptions astar{&AStarSearch::traits};
  CHECK(Practice(empty_room(), astar).pop() == Verdict::correct);

  // East and south wait with an f of 3, and west with 5.
  Practice practice = before_move(5, drawn({".S..", "...E"}), astar);
  CHECK(practice.pop() == Verdict::which_cell);
  CHECK(practice.pop({{0, 2}}) == Verdict::tie);
  CHECK(practice.walk()->size() == 3);
  CHECK(practice.pop({{1, 1}}) == Verdict::correct);
  CHECK(practice.score().mistakes == 0);
  CHECK(practice.score().unaided == 5);

  Practice wrong = before_move(5, drawn({".S..", "...E"}), astar);
  for (const Cell cell : {Cell{0, 0}, Cell{0, 3}, Cell{50, 50}}) CHECK(wrong.pop(cell) == Verdict::not_next);
  CHECK(wrong.score().mistakes == 3);
}
