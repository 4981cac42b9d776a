// What marking does for all paths, the goal, the budget and the programs of the code panel.
#include "tests/core/checking.hpp"
#include "tests/core/written.hpp"

using namespace mazewalk;

namespace {

// There are gaps to the east and the south, and the maze's own exit is not on the border.
Maze yard() { return drawn({"####", "#SE.", "#.##"}); }

std::optional<Code> refusal(const Maze& maze, const WalkOptions& options, std::string_view output) {
  const Result<Marking> marking = checked(maze, output, {options});
  return marking ? std::nullopt : std::optional(marking.error().code);
}

}  // namespace

TEST_CASE("With the edge goal, a path must end on the border, and not at the exit or the start") {
  const auto marked = [](std::string_view output, const Maze& maze = yard()) {
    return checked(maze, output, {{.goal = Goal::edge}}).value();
  };
  CHECK(marked("(1,1) (1,2) (1,3)").outcome == Outcome::match);
  CHECK(marked("(1,1) (2,1)").outcome == Outcome::other_path);
  CHECK(marked("(1,1) (1,2)", drawn({"####", "#SE.", "####"})).illegal.value().fault == Fault::wrong_end);
  CHECK(marked("(0,0)", drawn({"S.E"})).illegal.value().fault == Fault::wrong_end);
  CHECK(marked("No Way Out!").outcome == Outcome::missed_path);
  CHECK(marked("No Way Out!", classic()).outcome == Outcome::match);
}

TEST_CASE("A path that goes on along the border differs where it should have ended") {
  const Marking marking = checked(drawn({"S.E"}), "(0,0) (0,1) (0,2)", {{.goal = Goal::edge}}).value();
  CHECK(marking.outcome == Outcome::other_path);
  CHECK(marking.difference.value().place == 2);
  CHECK_FALSE(marking.difference.value().expected);
}

TEST_CASE("All paths to the edge are told apart where each reaches it") {
  const WalkOptions options{.search = &AllPathsSearch::traits, .goal = Goal::edge};
  CHECK(checked(yard(), "(1,1) (1,2) (1,3)\n(1,1) (2,1)", {options}).value().outcome == Outcome::match);
  const Marking turned = checked(yard(), "(1,1) (2,1)\n(1,1) (1,2) (1,3)", {options}).value();
  CHECK(turned.outcome == Outcome::other_path);
  CHECK(turned.causes.at(0).order.value().front() != Direction::E);
}

TEST_CASE("A log of pushes and pops is no part of the path that it surrounds") {
  const Marking marking =
      checked(yard(), "push (1,1)\nPush (1,2)\n(1,1)-->(1,2)\npop (1,2)\npop (1,1)").value();
  CHECK(marking.outcome == Outcome::match);
  CHECK(marking.cells == 2);

  const Marking wrong = checked(yard(), "push (1,1)\npush (1,2)\n(1,1)-->(0,1)-->(1,2)").value();
  CHECK(wrong.outcome == Outcome::illegal_path);
  CHECK(wrong.illegal.value().at.line == 3);
}

TEST_CASE("A log alone is marked") {
  CHECK(checked(yard(), "push (1,1)\npush (1,2)").value().outcome == Outcome::match);
  CHECK(checked(yard(), "push (1,1)\npush (2,1)").value().outcome == Outcome::trace_differs);
}

TEST_CASE("A search's own log and answer match, with a path or without") {
  const Search search = EACH_SEARCH();
  const Goal goal = EACH_GOAL();
  Random random(26);
  for (int i = 0; i < 20; ++i) {
    const Maze maze = random_mixed_maze(random, search->pop_unmarks ? 3 : 8);
    const WalkOptions options{.search = search, .order = random_order(random), .goal = goal};
    const std::string output =
        logged(maze, {"push (%r,%c)", "pop (%r,%c)"}, options) + written(maze, {&path_format}, options);
    CAPTURE(maze, search, goal, output);
    CHECK(verdict(maze, output, {options}) == "match");
  }
}

TEST_CASE("A search that is cut short by its budget marks nothing that lies beyond it") {
  const Search search = GENERATE(&StackUnmarkSearch::traits, &AllPathsSearch::traits);
  CAPTURE(search);
  const WalkOptions brief{.search = search, .budget = 20};
  const std::string path = written(classic(), {&path_format});
  REQUIRE(refusal(classic(), brief, path) == Code::over_budget);
  CHECK(checked(classic(), path, {brief}).error().numbers[0] == 20);
  CHECK(refusal(classic(), brief, "No Way Out!") == Code::over_budget);
  CHECK_FALSE(refusal(classic(), {search}, path));

  // These are wrong however the search would have gone on.
  CHECK(checked(classic(), "(1,1) (1,2)", {brief}).value().outcome == Outcome::illegal_path);
  CHECK(checked(classic(), "Position: 1 1\nPosition: 2 1", {brief}).value().outcome ==
        Outcome::trace_differs);
}

TEST_CASE("Marking refuses a maze that is too large for its search") {
  const WalkOptions options{&PushAllMarkOnPopSearch::traits, {Direction::SE}};
  CHECK(refusal(filled_maze(3200, 3200, false), options, "(0,0) (1,1)") == Code::too_large_for_search);
}

TEST_CASE("All paths must all be there, once each") {
  const WalkOptions all{&AllPathsSearch::traits};
  std::vector<std::string> lines;
  std::string pictures;
  for (Walk walk(classic(), all); const auto step = walk.next();) {
    if (step->kind != Kind::found) continue;
    lines.push_back("Path " + std::to_string(lines.size() + 1) + ": " + listed(trail_of(walk)) + '\n');
    pictures += painted(classic(), trail_of(walk), {"#", " ", "+"});
  }
  const auto of = [&](std::initializer_list<int> places, Accept accept = Accept::exact) {
    std::string output;
    for (const int place : places) output += lines.at(place);
    return verdict(classic(), output + "No more paths", {.walk = all, .accept = accept});
  };
  CHECK(of({0, 1, 2, 3}) == "match");
  lines.push_back("Shortest: " + listed(solve(classic())) + '\n');
  lines.emplace_back("Path 5: (1,1) (2,1) (2,2)\n");
  CHECK(of({0, 1, 2, 3, 4}) == "match");
  CHECK(of({0, 1, 2, 3, 0}) == "other-path, extra_path");
  CHECK(of({0, 1, 2, 3, 5}).starts_with("illegal-path"));
  CHECK(verdict(classic(), pictures, {all}) == "match");
  CHECK(of({3, 1, 2, 0}) == "other-path, path_order");
  CHECK(of({3, 1, 2, 0}, Accept::equivalent) == "other-path, path_order, accepted");
  CHECK(of({0, 1, 3}, Accept::equivalent) == "other-path, missing_path");
  CHECK(of({0, 1, 2, 2, 3}, Accept::equivalent) == "other-path, extra_path");
  CHECK(of({2, 3}, Accept::shortest) == "other-path, missing_path, not_shortest");
}

TEST_CASE("A search that is cut short cannot confirm all paths, or count them") {
  const WalkOptions brief{.search = &AllPathsSearch::traits, .budget = 40};
  CHECK(refusal(classic(), brief, written(classic(), {&path_format}, brief)) == Code::over_budget);
  CHECK(verdict(classic(), "1", {.walk = brief, .question = Question::count}) == "unsure: over_budget");
}
