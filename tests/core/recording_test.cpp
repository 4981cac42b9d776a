#include "core/trace/distances.hpp"
#include "core/trace/trials.hpp"
#include "tests/core/student.hpp"
#include "tests/core/support.hpp"

namespace mazewalk::trace {
namespace {

// The stack goes east into a dead end, and the path then turns west and north.
Maze winding_maze() {
  return drawn({"S....#..", ".###.##.", "...#....", "##.####.", "...#E.#.", ".###.##.", "........"});
}

Maze straight_maze() { return drawn({"S.......", ".#.#.##.", "...#....", "##.####.", "......#E"}); }

Recording recorded(const Maze& maze, const Student& student, const Corrections& corrections = {}) {
  return *read_run(run_of(maze, student), corrections);
}

Maze scattered_maze(Random& random) {
  Maze maze = filled_maze(6 + random.below(6), 6 + random.below(6), false);
  for (std::uint8_t& wall : maze.walls) wall = random.chance(27) ? 1 : 0;
  for (const Cell cell : {maze.start, maze.exit}) maze.walls[maze.index(cell)] = 0;
  return maze;
}

// As a runtime would, gives the program each maze that is asked for.
Trials tried_on_others(const Maze& own, const Student& student, int count = 24) {
  Trials trials(std::make_shared<Recording>(recorded(own, student)), count);
  while (const std::optional<Trial> trial = trials.next()) {
    Maze maze = own;
    for (std::size_t at = 0; at < trial->cells.size(); at += 4) {
      const Cell cell = Cell{trial->cells[at], trial->cells[at + 1]} - Cell{student.origin, student.origin};
      maze.walls[maze.index(cell)] = trial->cells[at + 3] == student.wall ? 1 : 0;
    }
    trials.take(run_of(maze, student));
  }
  return trials;
}

#define EACH_STYLE()                                                                                     \
  GENERATE(Style::stack, Style::tests_after_push, Style::stands_outside, Style::recursion, Style::queue, \
           Style::push_all, Style::flat)

TEST_CASE("the maze, its ends and a right verdict are found in a run of any style") {
  const Style style = EACH_STYLE();
  const int wall = GENERATE(0, 1);
  const int origin = style == Style::flat ? 0 : GENERATE(0, 1);
  const bool is_col_first = GENERATE(false, true);
  CAPTURE(style, wall, origin, is_col_first);
  const Recording recording = recorded(winding_maze(), {style, Slip::none, wall, origin, is_col_first});
  CHECK(recording.roles.maze == winding_maze());
  CHECK(recording.finding.reason() == "prints_path");
  CHECK(recording.steps().back().did == Did::found);
  CHECK(recording.script->traits.container == (style == Style::queue ? Container::queue : Container::stack));
  CHECK(recording.script->order == default_order());
}

TEST_CASE("a right program is never called wrong, and nearly always right") {
  const Style style = EACH_STYLE();
  Random random(static_cast<int>(style));
  constexpr int mazes = 60;
  int right = 0;
  for (int nth = 0; nth < mazes; ++nth) {
    const Maze maze = scattered_maze(random);
    const Student student{style, Slip::none, random.below(2), style == Style::flat ? 0 : random.below(2)};
    const Finding finding = recorded(maze, student).finding;
    CAPTURE(style, maze, student.wall, student.origin, finding.reason());
    CHECK_FALSE(finding.is_wrong());
    right += finding.is_right() ? 1 : 0;
  }
  CAPTURE(style);
  CHECK(right >= mazes * 8 / 10);
}

TEST_CASE("each slip is named, with its line and its cell") {
  struct Case {
    Slip slip;
    std::string_view reason;
    int line;
    std::optional<Cell> cell;
  };
  const Case wanted = GENERATE(values<Case>({
      {Slip::no_bounds, "reads_outside", 20, Cell{2, 8}},
      {Slip::no_mark, "no_mark", 30, Cell{6, 7}},
      {Slip::ignores_walls, "enters_wall", 30, Cell{0, 5}},
      {Slip::no_north, "direction_left_out", 40, Cell{6, 4}},
      {Slip::small_stack, "container_full", 30, std::nullopt},
      {Slip::keeps_dead_ends, "illegal_path", 50, Cell{5, 4}},
      {Slip::says_no, "denies_path", 50, Cell{4, 4}},
      {Slip::no_pop, "no_pop", 20, Cell{1, 0}},
  }));
  CAPTURE(wanted.reason);
  const Recording recording = recorded(winding_maze(), {.slip = wanted.slip});
  const Finding& finding = recording.finding;
  CHECK(finding.reason() == wanted.reason);
  CHECK(finding.place.line == wanted.line);
  CHECK(finding.cell == wanted.cell);
  CHECK(finding.step >= 1);
  CHECK(finding.step <= recording.steps().size());
}

TEST_CASE("one diagonal among straight moves is a jump") {
  const Finding finding =
      recorded(drawn({"S..###", "##.###", "#.####", "#....E"}), {.slip = Slip::diagonal}).finding;
  CHECK(finding.reason() == "diagonal_move");
  CHECK(finding.cell == Cell{2, 1});
}

TEST_CASE("running out of steps is only unsure, and keeps the walk") {
  const Recording recording = recorded(winding_maze(), {.steps = 40});
  CHECK(recording.finding.reason() == "too_many_steps");
  CHECK(recording.steps().size() > 10);
  CHECK(recording.steps().back().did == Did::stop);
}

TEST_CASE("a maze past the limit on its sides is refused by name") {
  Maze maze = filled_maze(3, most_side + 5, false);
  for (int col = 1; col < maze.cols; col += 2) maze.walls[maze.index({1, col})] = 1;
  CHECK(recorded(maze, {}).finding.reason() == "too_large");
}

TEST_CASE("a right program is matched with the search that it copies") {
  const auto [style, name] = GENERATE(table<Style, std::string_view>({{Style::stack, "stack"},
                                                                      {Style::recursion, "stack"},
                                                                      {Style::queue, "queue"},
                                                                      {Style::push_all, "push-all"}}));
  const std::optional<Match> match = recorded(winding_maze(), {style}).match;
  REQUIRE(match);
  CHECK(match->search->name == name);
  CHECK(match->order == default_order());
}

TEST_CASE("corrections take the place of what was worked out") {
  const Maze maze = winding_maze();
  CHECK(recorded(maze, {}, {.exit = Cell{0, 6}}).finding.is_wrong());
  CHECK(recorded(maze, {}, {.walls = std::vector{0}}).finding.reason() == "enters_wall");
  CHECK(recorded(maze, {}, {.container = -1}).roles.track.is_marks);
  CHECK(recorded(maze, {.origin = 1}, {.maze = maze}).finding.reason() == "prints_path");
  CHECK(recorded(maze, {}, {.maze = straight_maze()}).finding.reason() == "another_maze");
}

TEST_CASE("a replay keeps its walls, and is the same after a seek as after steps") {
  const Student student{EACH_STYLE(),
                        GENERATE(Slip::none, Slip::ignores_walls, Slip::no_mark, Slip::no_bounds)};
  if (student.style == Style::recursion && student.slip == Slip::no_mark) return;
  const Recording recording = recorded(winding_maze(), student);
  REQUIRE(recording.script);
  const Maze& maze = recording.script->maze;
  const auto [stepped, sought] = std::pair(replay(recording.script), replay(recording.script));
  while (stepped->next()) {
    sought->seek(unbounded);
    sought->seek(stepped->tally().steps);
    REQUIRE(sought->entries(0, 100) == stepped->entries(0, 100));
    REQUIRE(stepped->size() == stepped->tally().pushes - stepped->tally().pops);
  }
  const MarkedMaze& marks = stepped->marked_maze();
  for (std::size_t at = 0; at < maze.walls.size(); ++at)
    CHECK((mark_of(marks[marks.index(maze.cell(at))]) == Mark::wall) == (maze.walls[at] != 0));
  CHECK(stepped->tally().steps == recording.steps().size());
}

TEST_CASE("other mazes keep the size, the ends and the outer wall, and a quarter have no path") {
  const Maze own = classic();
  int without_path = 0;
  for (int number = 0; number < 40; ++number) {
    const Maze maze = other_maze(pattern_of(own), number);
    REQUIRE(check_maze(maze));
    CHECK(std::tie(maze.rows, maze.cols, maze.start, maze.exit) ==
          std::tie(own.rows, own.cols, own.start, own.exit));
    for (std::size_t at = 0; at < own.walls.size(); ++at) {
      if (own.on_border(own.cell(at))) CHECK(maze.walls[at] == own.walls[at]);
    }
    without_path += has_path(maze, true) ? 0 : 1;
    CHECK(has_path(maze, true) == has_path(maze, false));
  }
  CHECK(without_path == 10);
}

TEST_CASE("a right program passes the other mazes") {
  const Style style = GENERATE(Style::stack, Style::tests_after_push, Style::stands_outside, Style::recursion,
                               Style::queue, Style::push_all);
  CAPTURE(style);
  const Trials trials = tried_on_others(winding_maze(), {style, Slip::none, GENERATE(0, 1), GENERATE(0, 1)});
  CHECK(trials.failure() == nullptr);
  CHECK(trials.tried() == 24);
}

TEST_CASE("a fault that only another maze shows is found, and that maze is shrunk") {
  const auto [slip, reason, most_open] = GENERATE(table<Slip, std::string_view, int>({
      {Slip::never_empty, "container_empty", 2},
      {Slip::no_north, "direction_left_out", 16},
      {Slip::no_pop, "no_pop", 13},
  }));
  CAPTURE(reason);
  REQUIRE(recorded(straight_maze(), {.slip = slip}).finding.is_right());
  const Trials trials = tried_on_others(straight_maze(), {.slip = slip});
  REQUIRE(trials.failure());
  const Maze& maze = *trials.failure()->roles.maze;
  CAPTURE(maze);
  CHECK(trials.failure()->finding.reason() == reason);
  CHECK(std::ranges::count(maze.walls, 0) <= most_open);
}

TEST_CASE("a program that does not take the other mazes is not judged on them") {
  Trials trials(std::make_shared<Recording>(recorded(winding_maze(), {})), 60);
  while (trials.next()) trials.take(run_of(winding_maze(), {}));
  CHECK(trials.obstacle() == Trials::Obstacle::not_taken);
  CHECK(trials.tried() == 0);
}

TEST_CASE("a damaged trace is refused, and an empty one is unsure") {
  CHECK(read_run({{99}}).error().code == Code::bad_trace);
  CHECK(read_run({{static_cast<int>(Event::get) + (256 * 4), 0, 0}}).error().code == Code::bad_trace);
  CHECK_FALSE(read_run({})->finding.is_wrong());
}

}  // namespace
}  // namespace mazewalk::trace
