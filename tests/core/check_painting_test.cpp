// Paths that are painted on the maze, in any symbols.
#include "tests/core/checking.hpp"

using namespace mazewalk;

namespace {

using Cells = std::vector<Cell>;

const CheckOptions any_path{.accept = Accept::any};

Maze maze_with_room(Random& random) {
  for (;;) {
    Maze maze = random_mixed_maze(random, 12);
    const auto walls = std::ranges::count(maze.walls, 1);
    const auto cells = std::ssize(solve(maze));
    if (std::min(maze.rows, maze.cols) >= 5 && walls >= 8 && cells >= 8 &&
        walls + cells + 6 <= std::ssize(maze.walls))
      return maze;
  }
}

// A wall, a floor and a path, of which either of the last two may be a space.
std::array<std::string, 3> random_symbols(Random& random) {
  std::vector<std::string> pool{"#", "*", "+", "@", "X", "O", "o",  "x",  "W",  "P",  "B", "R", "E",
                                "w", ".", "-", "_", "=", "^", "0",  "1",  "2",  "8",  "·", "■", "□",
                                "●", "○", "★", "█", "░", "▓", "⬛", "⬜", "🟩", "墙", "路"};
  std::array<std::string, 3> symbols;
  for (std::string& symbol : symbols) {
    symbol = pool[random.below(static_cast<int>(pool.size()))];
    std::erase(pool, symbol);
  }
  if (random.chance(30)) symbols[1 + random.below(2)] = " ";
  if (random.chance(50)) {
    for (std::string& symbol : symbols) symbol += ' ';
  }
  return symbols;
}

Cell random_cell(Random& random, const Maze& maze, const Cells& path, bool is_wall) {
  for (;;) {
    const Cell cell = maze.cell(random.below(static_cast<int>(maze.walls.size())));
    if (maze.is_wall(cell) == is_wall && !std::ranges::contains(path, cell)) return cell;
  }
}

// `signs` are those of north, east, south and west. The one at `wrong` is turned a quarter.
std::string with_arrows(const Maze& maze, const Cells& path, std::array<std::string_view, 4> signs,
                        std::size_t wrong = 0) {
  std::string text;
  for (std::size_t i = 0; i < maze.walls.size(); ++i) {
    const std::size_t place = std::ranges::find(path, maze.cell(i)) - path.begin();
    if (place + 1 < path.size()) {
      const auto move =
          std::ranges::find(direction_offsets, path[place + 1] - path[place]) - direction_offsets.begin();
      text += signs[((move / 2) + (place == wrong && wrong > 0 ? 1 : 0)) % 4];
    } else {
      text += place < path.size() ? '$' : maze.walls[i] != 0 ? '#' : '.';
    }
    if (maze.cell(i).col + 1 == maze.cols) text += '\n';
  }
  return text;
}

}  // namespace

TEST_CASE(
    "In any symbols, a right painting passes, and one with a stray cell, a gap or a painted wall does not") {
  Random random(24);
  int pointed_at = 0;
  int unsure = 0;
  constexpr int rounds = 400;
  for (int round = 0; round < rounds; ++round) {
    const Maze maze = maze_with_room(random);
    const auto [wall, floor, mark] = random_symbols(random);
    const Cells path = solve(maze);
    const std::string right = painted(maze, path, {wall, floor, mark});
    CAPTURE(maze, right);
    // In an open room the floor may be a path too, and then only the user can tell.
    const std::string said = verdict(maze, right);
    REQUIRE((said == "match" || (said == "unsure: several_answers" && ++unsure <= 2)));
    for (const Fault fault : {Fault::stray, Fault::gap, Fault::wall}) {
      Cells cells = path;
      const Cell wrong = fault == Fault::gap ? path[1 + random.below(static_cast<int>(path.size()) - 2)]
                                             : random_cell(random, maze, path, fault == Fault::wall);
      if (std::erase(cells, wrong) == 0) cells.push_back(wrong);
      const std::string output = painted(maze, cells, {wall, floor, mark});
      const Result<Marking> marking = checked(maze, output, any_path);
      CAPTURE(output);
      REQUIRE_FALSE((marking && marking->accepted));
      pointed_at += marking && marking->illegal->fault == fault && marking->illegal->at.cell == wrong ? 1 : 0;
    }
  }
  CHECK(pointed_at >= 3 * rounds * 95 / 100);
}

TEST_CASE("Arrows must point along the path") {
  using Signs = std::array<std::string_view, 4>;
  const Signs signs =
      GENERATE(Signs{"^", ">", "v", "<"}, Signs{"↑", "→", "↓", "←"}, Signs{"U", "R", "D", "L"});
  Random random(25);
  for (int round = 0; round < 100; ++round) {
    const Maze maze = maze_with_room(random);
    const Cells path = solve(maze);
    const std::size_t wrong = 1 + random.below(static_cast<int>(path.size()) - 2);
    // Arrows may show the move into a cell, so a turned one at a bend can be right too.
    if (path[wrong] - path[wrong - 1] != path[wrong + 1] - path[wrong]) continue;
    const std::string output = with_arrows(maze, path, signs, wrong);
    CAPTURE(maze, output);
    CHECK(verdict(maze, with_arrows(maze, path, signs)) == "match");
    REQUIRE(verdict(maze, output, any_path) == "illegal-path");
    const Illegal illegal = checked(maze, output, any_path).value().illegal.value();
    CHECK((illegal.fault == Fault::arrow && illegal.at.cell == path[wrong]));
  }
}

TEST_CASE("Arrows give the order of the cells, and other symbols may follow the moves") {
  const Maze room = drawn({"S..", "...", "..E", "###"});
  CHECK(verdict(room, ">>v\nv<<\n>>E\n###") == "other-path");
  CHECK(verdict(room, "v>v\nv^v\n>^E\n###", any_path) == "other-path, accepted");
  CHECK(verdict(classic(), with_arrows(classic(), solve(classic()), {"5", "2", "3", "4"})) == "match");
  CHECK(verdict(drawn({"S..#", "##..", "..#.", "...E"}), "o─┐#\n##└┐\n  #│\n   o") == "match");
}

TEST_CASE("A table may have a blank line after each row, even where a row of the maze is open") {
  const Maze maze = drawn({"S#.#", "....", "#.##", "...E"});
  CHECK(verdict(maze, "1 0 0 0\n\n1 1 0 0\n\n0 1 0 0\n\n0 1 1 1\n\n") == "match");
}

TEST_CASE("A wrong painting is given no order") {
  Cells cells = solve(classic());
  cells.push_back({5, 3});
  const Marking marking = checked(classic(), painted(classic(), cells, {"#", " ", "*"})).value();
  CHECK(marking.is_painting);
  CHECK(marking.difference->printed->cell == Cell{5, 3});
  CHECK_FALSE(marking.difference->expected);
  CHECK(std::ranges::is_permutation(marking.walk, cells));
}

TEST_CASE("A painting with other walls is put down to the maze") {
  const Maze other = drawn({"S.....", ".####.", ".#....", ".#.###", ".#...E"});
  const std::string output = painted(other, solve(other), {"#", ".", "*"});
  CHECK(verdict(drawn({"S#....", ".#.##.", ".#.#..", ".#.#.#", "...#.E"}), output) ==
        "illegal-path, other_maze");
}

TEST_CASE("The mark of a dead end does not close a gap") {
  std::string output = painted(classic(), solve(classic()), {"1", "0", "2"});
  output[(4 * 12) + 4] = output[(2 * 12) + 2] = '3';
  CHECK(checked(classic(), output, any_path).value().illegal.value().at.cell == Cell{4, 4});
}

TEST_CASE("Where the floor is a path too, the ends or the usual floor tell, or else the user does") {
  const Maze maze = drawn({"#####", "#S..#", "#.#.#", "#..E#", "#####"});
  CHECK(verdict(maze, "#####\n#aaa#\n#b#a#\n#bba#\n#####") == "match");
  CHECK(verdict(maze, "#####\n#Saa#\n# #a#\n#  E#\n#####") == "match");
  CHECK(verdict(maze, "#####\n#Sxx#\n#o#x#\n#ooE#\n#####") == "unsure: several_answers");
}
