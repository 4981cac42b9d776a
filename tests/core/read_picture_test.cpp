#include "core/read/picture/picture.hpp"
#include "core/read/read.hpp"
#include "tests/core/reading.hpp"
#include "tests/core/support.hpp"

namespace mazewalk {
namespace {

struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> brightness{};

  Reading read(const ReadOptions& options = {}) const {
    return read_picture(width, height, brightness, options);
  }
};

Pixels paint(const Maze& maze, double scale, int margin = 0) {
  Pixels pixels{static_cast<int>(maze.cols * scale) + (2 * margin),
                static_cast<int>(maze.rows * scale) + (2 * margin)};
  for (int y = -margin; y < pixels.height - margin; ++y) {
    for (int x = -margin; x < pixels.width - margin; ++x) {
      const Cell cell{static_cast<int>(y / scale), static_cast<int>(x / scale)};
      pixels.brightness.push_back(std::min(x, y) >= 0 && maze.contains(cell) && maze.is_wall(cell) ? 30
                                                                                                   : 220);
    }
  }
  return pixels;
}

Maze walled() { return drawn({"#S#####", "#.#...#", "#.#.#.#", "#...#.#", "#####E#"}); }

}  // namespace

TEST_CASE("A picture opens at any whole scale, with or without a margin") {
  for (const int scale : {1, 2, 3, 10}) {
    for (const int margin : {0, 1, 7}) {
      const Reading reading = paint(walled(), scale, margin).read();
      CHECK(reading.maze == walled());
      CHECK(reading.warnings.empty());
    }
  }
}

TEST_CASE("Light around loose obstacles is floor") {
  CHECK(paint(exercise(), 4).read().maze == exercise());
  CHECK(summary(paint(drawn({"...", ".#.", "..."}), 5).read()) == "S../.#./..E");
}

TEST_CASE("The light of a picture can be its walls") {
  CHECK(summary(paint(drawn({"#.#", "###"}), 2).read({.wall = {{"□"}}})) == "S#./..E");
}

TEST_CASE("The scale need not be whole") {
  for (const double scale : {4.5, 7.3, 33.3})
    CHECK(summary(paint(walled(), scale).read()) == summary({walled()}));
}

TEST_CASE("Pixels of a third tone are doubted") {
  Pixels shaded = paint(walled(), 1);
  shaded.brightness[8] = shaded.brightness[10] = 140;
  CHECK(summary(shaded.read()).ends_with("picture_guessed_ends:1,1,1,3"));
}

TEST_CASE("A picture's size is checked first") {
  CHECK(check_picture_size(8192, 8192).has_value());
  CHECK(summary(read_picture(8193, 8192, {})) == "error picture_too_large:8193,8192,8192");
  CHECK(summary(read_picture(0, 5, {})) == "error bad_size:4096");
  CHECK(summary(read_picture(2, 2, {})) == "error bad_size:4096");
  CHECK(summary(Pixels{2, 2, {0, 0, 0, 0}}.read()) == "error no_open_cell");
}

}  // namespace mazewalk
