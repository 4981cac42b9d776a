#include "tests/core/painting.hpp"
#include "tests/core/reading.hpp"
#include "tests/core/support.hpp"

namespace mazewalk {
namespace {

Maze textbook() {
  return drawn({"##########", "#S.#...#.#", "#..#...#.#", "#....##..#", "#.###....#", "#...#....#",
                "#.#...#..#", "#.###.##.#", "##......E#", "##########"});
}

Maze backwards(Maze maze) {
  std::swap(maze.start, maze.exit);
  return maze;
}

// Each room opens upwards or to the left, so that all are joined.
Maze random_rooms(Random& random, int rows, int cols) {
  Maze maze = filled_maze((2 * rows) + 1, (2 * cols) + 1, true);
  for (int row = 1; row < maze.rows; row += 2) {
    for (int col = 1; col < maze.cols; col += 2) {
      const bool opens_up = col == 1 || (row > 1 && random.chance(50));
      maze.walls[maze.index({row, col})] = 0;
      maze.walls[maze.index(opens_up ? Cell{row - 1, col} : Cell{row, col - 1})] = 0;
    }
  }
  maze.start = {0, 1};
  maze.exit = {maze.rows - 1, maze.cols - 2};
  maze.walls[maze.index(maze.exit)] = 0;
  return maze;
}

Maze random_blocks(Random& random, int rows, int cols) {
  Maze maze = filled_maze(rows, cols, false);
  for (std::size_t at = 0; at < maze.walls.size(); ++at)
    maze.walls[at] = maze.on_border(maze.cell(at)) || random.chance(30) ? 1 : 0;
  maze.start = {1, 1};
  maze.exit = {rows - 2, cols - 2};
  maze.walls[maze.index(maze.start)] = maze.walls[maze.index(maze.exit)] = 0;
  return maze;
}

Look random_look(Random& random, bool has_thin_walls) {
  const auto paint = [&](int least, int range) {
    return Paint{least + random.below(range), least + random.below(range), least + random.below(range)};
  };
  const int pitch = 100 + random.below(120);
  Look look{.pitch = {pitch, random.chance(80) ? pitch : pitch * (80 + random.below(60)) / 100}};
  if (random.chance(70)) look.margin = {5 + random.below(25), 5 + random.below(25)};
  look.wall = paint(0, 110);
  look.floor = paint(215, 41);
  look.paper = paint(215, 41);
  look.has_grid = !has_thin_walls && random.chance(40);
  if (has_thin_walls) look.wall_width = 12 + random.below(pitch / 8);
  return look;
}

// The grid lines stand out more than the walls do.
Look random_ruled_look(Random& random) {
  const int pitch = 140 + random.below(260);
  Look look{
      .pitch = {pitch, pitch}, .margin = {5 + random.below(25), 5 + random.below(25)}, .has_grid = true};
  const int tone = 110 + random.below(111);
  look.wall = random.chance(60) ? Paint{tone, tone, tone} : Paint{tone - 50, tone + 5, tone + 35};
  look.grid.fill(random.below(50));
  look.grid_width = 10 + random.below(pitch / 20);
  return look;
}

bool doubts(const Reading& reading, Code code) {
  return std::ranges::find(reading.warnings, code, &Problem::code) != reading.warnings.end();
}

void check_read_as(const Reading& reading, const Maze& maze) { CHECK(summary(reading) == summary({maze})); }

}  // namespace

TEST_CASE("Screenshots are nearly always read rightly, and never wrongly without a word") {
  constexpr int rounds = 150;
  const bool is_ruled = GENERATE(false, true);
  Random random(12);
  int right = 0;
  for (int round = 0; round < rounds; ++round) {
    const bool has_thin_walls = !is_ruled && round % 3 == 0;
    const int rows = 4 + random.below(6);
    const int cols = 4 + random.below(6);
    const bool has_blocks = is_ruled ? round % 3 > 0 : round % 3 == 2;
    // Cells can be merged in twos only where both counts are even.
    const Cell blocks = is_ruled && round % 3 == 1 ? Cell{2 * rows, 2 * cols} : Cell{rows + 3, cols + 3};
    Maze maze = has_blocks ? random_blocks(random, blocks.row, blocks.col) : random_rooms(random, rows, cols);
    const Look look = is_ruled ? random_ruled_look(random) : random_look(random, has_thin_walls);
    Painting painting = look.paint(maze);
    if (!has_thin_walls && random.chance(40)) {
      maze = backwards(maze);
      look.fill(painting, maze.start, green);
      look.fill(painting, maze.exit, red);
    }
    if (random.chance(50)) painting.blur();
    if (random.chance(50)) painting.add_noise(random, 1 + random.below(8));
    const Reading reading = painting.read();
    INFO((is_ruled ? "ruled round " : "round ") << round << ": " << summary(reading));
    if (reading.maze && reading.warnings.empty()) CHECK(*reading.maze == maze);
    right += reading.maze == maze && reading.warnings.empty() ? 1 : 0;
  }
  CHECK(right >= rounds * 9 / 10);
}

TEST_CASE("Pale walls between black grid lines are not merged into larger cells") {
  const Maze sparse =
      drawn({"S.......", "........", "...#....", "........", "........", "......#.", ".#......", ".......E"});
  for (const Paint wall :
       {Paint{153, 153, 153}, Paint{187, 187, 187}, Paint{221, 221, 221}, Paint{135, 206, 235}}) {
    for (const int pitch : {200, 305, 370}) {
      const Look look{
          .pitch = {pitch, pitch}, .margin = {20, 30}, .wall = wall, .has_grid = true, .grid = black};
      for (const Maze& maze : {textbook(), sparse}) check_read_as(look.paint(maze).read(), maze);
    }
  }
}

TEST_CASE("The letters S and E are the ends, and other signs are doubted") {
  const Look look{.pitch = {253, 253}};
  Painting lettered = look.paint(textbook());
  look.write(lettered, {8, 8}, {".####", "#....", "#....", ".###.", "....#", "....#", "####."});
  look.write(lettered, {1, 1}, {"#####", "#....", "#....", "####.", "#....", "#....", "#####"});
  check_read_as(lettered.read(), backwards(textbook()));

  Painting starred = look.paint(textbook());
  for (const Cell cell : {Cell{2, 5}, Cell{6, 4}}) look.write(starred, cell, {"", "#.#.#", ".###.", "#.#.#"});
  CHECK(summary(starred.read()).ends_with("picture_guessed_ends:2,5,6,4"));
  const Reading swapped = starred.read({.start = Cell{6, 4}});
  CHECK(swapped.maze->exit == Cell{2, 5});
  CHECK(swapped.warnings.empty());
}

TEST_CASE("Numbers and a title beside the maze are passed over") {
  const Look look{.pitch = {253, 253}, .margin = {70, 45}, .has_grid = true};
  Painting painting = look.paint(exercise());
  for (int at = 0; at < 8; ++at) {
    for (const Cell cell : {Cell{-1, at}, Cell{at, -1}, Cell{-2, at}})
      look.write(painting, cell, {"####.", "#..#.", "#..#.", "####.", "#..#.", "#..#.", "####."});
  }
  check_read_as(painting.read(), exercise());
}

TEST_CASE("A path that is drawn through the rooms is not taken for walls") {
  Random random(4);
  const Maze maze = random_rooms(random, 6, 6);
  const Look look{.pitch = {243, 243}, .margin = {9, 9}, .wall_width = 20};
  Painting painting = look.paint(maze);
  for (const Cell cell : solve(maze)) {
    if (maze.on_border(cell) || (cell.row + cell.col) % 2 == 0) continue;
    const Cell way = cell.row % 2 == 0 ? Cell{1, 0} : Cell{0, 1};
    const Cell from = look.corner(cell - way) + Cell{101, 101};
    const Cell to = look.corner(cell + way) + Cell{121, 121};
    painting.fill(from.row, from.col, to.row, to.col, red);
  }
  CHECK(painting.read().maze == maze);
}

TEST_CASE("Light walls on a dark page are read as walls, with a doubt that the user can answer") {
  const Painting painting =
      Look{.margin = {11, 30}, .wall = white, .floor = black, .paper = black}.paint(textbook());
  CHECK(summary(painting.read()) == summary({textbook()}) + " + picture_light_walls");
  check_read_as(painting.read({.wall = {{"□"}}}), textbook());
}

TEST_CASE("Cells of a third colour are a symbol of their own") {
  const Look look;
  Painting painting = look.paint(textbook());
  look.fill(painting, {5, 5}, {6, 9}, {90, 160, 255});
  CHECK(summary(painting.read()) == summary({textbook()}) + " + picture_third_colour:4");
  CHECK(painting.read({.wall = {{"■", "▨"}}}).maze->is_wall({5, 6}));
}

TEST_CASE("A maze that is cut off is doubted, wherever the cut falls") {
  for (int height = 100; height < 155; height += 3) {
    Painting painting = Look{}.paint(textbook());
    painting.keep_top(height);
    INFO(height);
    CHECK(doubts(painting.read(), Code::picture_unsure_edge));
  }
}

TEST_CASE("A cell of two colours is doubted") {
  const Look look;
  Painting painting = look.paint(textbook());
  const Cell corner = look.corner({5, 6});
  painting.fill(corner.row, corner.col, corner.row + 90, corner.col + 173, black);
  CHECK(doubts(painting.read(), Code::picture_unclear));
}

TEST_CASE("Where no lattice is found, the user can give the rows and columns") {
  Random random(5);
  const Maze maze = random_rooms(random, 15, 15);
  const Painting painting = Look{.pitch = {23, 23}}.paint(maze);
  CHECK(summary(painting.read()) == "error picture_no_grid");
  CHECK(painting.read({}, Cell{31, 31}).maze == maze);
  CHECK(summary(painting.read({}, Cell{72, 31})) == "error picture_too_fine:71,71");
  CHECK(summary(painting.read({}, Cell{0, 31})) == "error bad_size:4096");
}

TEST_CASE("Thin walls may be counted in rooms or in cells") {
  Random random(6);
  const Maze maze = random_rooms(random, 5, 7);
  const Painting painting = Look{.margin = {8, 8}, .wall_width = 20}.paint(maze);
  check_read_as(painting.read({}, Cell{5, 7}), maze);
  check_read_as(painting.read({}, Cell{11, 15}), maze);
}

TEST_CASE("Noise and a blank page are not mazes") {
  Random random(7);
  Painting painting(160, 120, {128, 128, 128});
  CHECK(summary(painting.read()) == "error picture_no_grid");
  painting.add_noise(random, 120);
  CHECK(summary(painting.read()) == "error picture_no_grid");
}

}  // namespace mazewalk
