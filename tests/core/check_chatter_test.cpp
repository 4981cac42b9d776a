// Right and wrong answers in every style, wrapped in what programs and their tools print around them.
#include "tests/core/checking.hpp"

using namespace mazewalk;

namespace {

using Cells = std::vector<Cell>;

constexpr int rounds = 12;

struct Printer {
  std::string (*print)(const Maze& maze, const Cells& path);
  bool shows_jumps = true;
};

constexpr std::array printers{
    Printer{[](const Maze&, const Cells& path) { return listed(path, "(%r,%c)", "-->"); }},
    Printer{[](const Maze&, const Cells& path) { return "Path: [" + listed(path, "(%r, %c)", ", ") + "]"; }},
    Printer{[](const Maze&, const Cells& path) { return listed(path, "%r %c", "\n"); }},
    Printer{[](const Maze&, const Cells& path) { return listed(path, "(%r,%c)", "\n"); }},
    Printer{[](const Maze&, const Cells& path) { return listed(path, "%n %r %c", "\n"); }},
    Printer{[](const Maze&, const Cells& path) { return listed(path, "%r,%c", " -> "); }},
    Printer{[](const Maze&, const Cells& path) { return listed(path, "[%r][%c]", " "); }},
    Printer{[](const Maze&, const Cells& path) { return listed(path, "Step %n: row %r, column %c", "\n"); }},
    Printer{[](const Maze&, const Cells& path) {
      return "迷宫路径如下:\n" + listed(path, "第%n步:第%r行第%c列", "\n");
    }},
    Printer{[](const Maze&, const Cells& path) { return listed(path, "Point[x=%r,y=%c]", ", "); }},
    Printer{[](const Maze&, const Cells& path) { return as_moves(path, {"U", "R", "D", "L"}, ""); }, false},
    Printer{[](const Maze&, const Cells& path) {
              return as_moves(path, {"north", "east", "south", "west"}, ", ");
            },
            false},
    Printer{[](const Maze&, const Cells& path) {
              return as_moves(path, {"向上走", "向右走", "向下走", "向左走"}, "\n");
            },
            false},
    Printer{[](const Maze&, const Cells& path) { return as_moves(path, {"↑", "→", "↓", "←"}, " "); }, false},
    Printer{[](const Maze& maze, const Cells& path) { return painted(maze, path, {"#", " ", "*"}); }, false},
    Printer{[](const Maze& maze, const Cells& path) { return painted(maze, path, {"█", "  ", "o ", "   "}); },
            false},
    Printer{[](const Maze& maze, const Cells& path) { return painted(maze, path, {"1 ", "0 ", "2 "}); },
            false},
    Printer{[](const Maze& maze, const Cells& path) {
              return painted(maze, path, {"0, ", "0, ", "1, ", "[", "]\n"});
            },
            false},
    Printer{[](const Maze& maze, const Cells& path) {
              return painted(maze, path, {"# ", "  ", ". ", "", "\n", 1});
            },
            false},
    Printer{[](const Maze& maze, const Cells& path) {
              return painted(maze, path, {"X\t", "0\t", "%n\t", "%r\t"});
            },
            false},
};

// %r and %c are filled with the start, the exit and the size in turn.
constexpr auto openings = std::to_array<std::string_view>({
    "Lab 3: stacks, 2025/11/04 14:05",
    "=== Maze solver v1.2 ===",
    "1. Load  2. Solve  3. Quit",
    "Your choice: 2",
    "Enter two numbers: %r %c",
    "请输入坐标:%r,%c",
    "Please type them on one line:\n%r %c\nThank you.",
    "Cell (%r,%c) is given.",
    "1 is a wall and 0 is not",
    "0表示通路,1表示不通",
    "Directions: right, down, left, up",
    "方向顺序:东南西北",
    "$ gcc -O2 -o maze maze.c && ./maze < in2.txt",
    "\x1B[1;34mSolving...\x1B[0m",
    "学号 20240317 班级 2-1",
    "S is the start, E is the exit",
    "maze.c:12:7: warning: unused variable 'd'",
    "Searching with a stack (depth first)",
    "",
    ">>>>>>>>>>>>",
});

constexpr auto closings = std::to_array<std::string_view>({
    "Done in 0.003 s",
    "Visited 41 cells, 7 dead ends",
    "Process finished with exit code 0",
    "请按任意键继续. . .",
    "Process exited after 0.4312 seconds with return value 0",
    "real\t0m0.004s\nuser\t0m0.001s\nsys\t0m0.002s",
    "共 23 步,用时 2 毫秒",
    "Press Enter to go on",
    "No errors.",
    "Play again? (y/n) n",
    "--------------------",
    "",
    "Stack size 12, capacity 100",
});

std::string wrapped(const std::string& answer, const Maze& maze, Random& random) {
  std::string text;
  for (int lines = random.below(5); lines > 0; --lines) {
    const std::array cells{maze.start, maze.exit, Cell{maze.rows, maze.cols}};
    text += filled(openings[random.below(openings.size())], cells[random.below(3)]) + '\n';
  }
  if (random.chance(40))
    text += painted(maze, {}, random.chance(50) ? Paints{"1 ", "0 ", ""} : Paints{"#", ".", ""}) + '\n';
  text += answer + '\n';
  for (int lines = random.below(4); lines > 0; --lines)
    text.append(closings[random.below(closings.size())]) += '\n';
  return text;
}

// It has a dead end on the way, and a path too long to be read by chance.
Maze maze_worth_solving(Random& random) {
  for (;;) {
    Maze maze = random_mixed_maze(random, 13);
    const Cells path = solve(maze);
    const bool has_room = std::min(maze.rows, maze.cols) >= 5 && std::ranges::count(maze.walls, 1) >= 6;
    if (has_room && path.size() >= 12 && pushed_in(maze).size() > path.size()) return maze;
  }
}

}  // namespace

TEST_CASE("Chatter changes no verdict") {
  const std::size_t style = GENERATE(range(std::size_t{0}, printers.size()));
  const Printer& printer = printers[style];
  Random random(static_cast<std::uint32_t>(style));
  for (int round = 0; round < rounds; ++round) {
    const Maze maze = maze_worth_solving(random);
    const Cells path = solve(maze);
    const Cells unfinished(path.begin(), path.end() - 3);
    Cells with_gap = path;
    with_gap.erase(with_gap.begin() + 4, with_gap.begin() + 6);
    for (const Cells& cells : {path, unfinished, printer.shows_jumps ? with_gap : unfinished}) {
      const std::string plain = printer.print(maze, cells);
      const std::string noisy = wrapped(plain, maze, random);
      const std::string expected = verdict(maze, plain);
      CAPTURE(maze, style, noisy, expected);
      CHECK((expected == "match") == (cells == path));
      CHECK(verdict(maze, noisy) == expected);
    }
  }
}

TEST_CASE("Chatter changes no verdict on a log or a denial") {
  const Logging logging =
      GENERATE(Logging{"push (%r,%c)", "pop (%r,%c)"}, Logging{"走到 %r,%c", "", "%r,%c 走不通"},
               Logging{"Visiting [%r, %c]", "", "", "Back at [%r, %c]"});
  Random random(5);
  for (int round = 0; round < rounds; ++round) {
    const Maze maze = maze_worth_solving(random);
    const WalkOptions north_first{.order = *parse_order("NWSE")};
    const std::string right = wrapped(logged(maze, logging), maze, random);
    const std::string other = wrapped(logged(maze, logging, north_first), maze, random);
    const std::string denial = wrapped("There is no way out.", maze, random);
    CAPTURE(maze, right, other, denial);
    CHECK(verdict(maze, right) == "match");
    CHECK((verdict(maze, other) == "match") ==
          (logged(maze, logging) == logged(maze, logging, north_first) ||
           verdict(maze, logged(maze, logging, north_first)) == "match"));
    CHECK(verdict(maze, denial) == "missed-path");
  }
}

TEST_CASE("Chatter alone is no answer") {
  Random random(8);
  for (int round = 0; round < 10 * rounds; ++round) {
    const Maze maze = round % 2 == 0 ? shut() : maze_worth_solving(random);
    const std::string output = wrapped("", maze, random);
    CAPTURE(maze, output);
    CHECK(verdict(maze, output) == "unsure: no_answer");
  }
}
