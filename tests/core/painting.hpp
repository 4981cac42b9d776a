#pragma once

#include <algorithm>
#include <array>

#include "core/base/random.hpp"
#include "core/read/picture/picture.hpp"

namespace mazewalk {

using Paint = std::array<int, 3>;

inline constexpr Paint black{0, 0, 0};
inline constexpr Paint white{255, 255, 255};
inline constexpr Paint green{30, 170, 60};
inline constexpr Paint red{230, 30, 30};

// A picture to paint mazes on. Places are in tenths of a pixel, and a pixel that is partly covered is mixed.
struct Painting {
  int width;
  int height;
  std::vector<std::uint8_t> bytes{};

  Painting(int width, int height, Paint paper) : width(width), height(height), bytes(3 * width * height) {
    fill(0, 0, 10 * height, 10 * width, paper);
  }

  void fill(int top, int left, int bottom, int right, Paint paint) {
    const auto cover = [](int at, int from, int to) {
      return std::min(to, (10 * at) + 10) - std::max(from, 10 * at);
    };
    for (int y = std::max(top / 10, 0); y < height && 10 * y < bottom; ++y) {
      for (int x = std::max(left / 10, 0); x < width && 10 * x < right; ++x) {
        const int share = cover(y, top, bottom) * cover(x, left, right);
        std::uint8_t* const pixel = &bytes[3 * ((y * width) + x)];
        for (int at = 0; at < 3; ++at) pixel[at] += (paint[at] - pixel[at]) * share / 100;
      }
    }
  }

  void blur() {
    for (const int step : {3, 3 * width}) {
      const std::vector<std::uint8_t> sharp = bytes;
      for (int at = step; at + step < std::ssize(bytes); ++at)
        bytes[at] = (sharp[at - step] + (2 * sharp[at]) + sharp[at + step]) / 4;
    }
  }

  void add_noise(Random& random, int most) {
    for (std::uint8_t& byte : bytes) byte = std::clamp(byte + random.below((2 * most) + 1) - most, 0, 255);
  }

  void keep_top(int rows) {
    height = rows;
    bytes.resize(3 * width * height);
  }

  Reading read(const ReadOptions& options = {}, std::optional<Cell> size = {}) const {
    return read_picture(width, height, bytes, options, size);
  }
};

struct Look {
  Cell pitch{173, 173};  // in tenths of a pixel
  Cell margin{};         // in pixels
  Paint wall = black;
  Paint floor = white;
  Paint paper = white;
  bool has_grid = false;
  Paint grid{140, 140, 140};
  int grid_width = 10;  // in tenths
  int wall_width = 0;   // of thin walls, in tenths. The maze then has its rooms in its odd rows and columns.

  // Where a row or column of the maze begins.
  Cell corner(Cell cell) const {
    const auto place = [&](int at, int step) {
      return wall_width == 0 ? at * step : (at / 2 * step) + (at % 2 * wall_width);
    };
    return {(10 * margin.row) + place(cell.row, pitch.row), (10 * margin.col) + place(cell.col, pitch.col)};
  }

  void fill(Painting& painting, Cell from, Cell to, Paint paint) const {
    painting.fill(corner(from).row, corner(from).col, corner(to).row, corner(to).col, paint);
  }
  void fill(Painting& painting, Cell cell, Paint paint) const {
    fill(painting, cell, cell + Cell{1, 1}, paint);
  }

  // Draws a small sign of "#" dots in the middle of a cell.
  void write(Painting& painting, Cell cell, std::initializer_list<std::string_view> sign) const {
    const int dot = pitch.row / 120 * 10;
    int y = (corner(cell).row + ((pitch.row - (7 * dot)) / 2)) / 10 * 10;
    for (const std::string_view row : sign) {
      int x = (corner(cell).col + ((pitch.col - (5 * dot)) / 2)) / 10 * 10;
      for (const char symbol : row) {
        if (symbol == '#') painting.fill(y, x, y + dot, x + dot, black);
        x += dot;
      }
      y += dot;
    }
  }

  Painting paint(const Maze& maze) const {
    const Cell end = corner({maze.rows, maze.cols});
    Painting painting(((end.col + 5) / 10) + margin.col, ((end.row + 5) / 10) + margin.row, paper);
    fill(painting, {0, 0}, {maze.rows, maze.cols}, floor);
    for (std::size_t at = 0; at < maze.walls.size(); ++at) {
      if (maze.walls[at] == 0) continue;
      // A wall reaches over the next one, or a seam would show between them.
      const Cell cell = maze.cell(at);
      const auto joins = [&](Cell way) { return maze.contains(cell + way) && maze.is_wall(cell + way); };
      fill(painting, cell, cell + Cell{1, joins({0, 1}) ? 2 : 1}, wall);
      if (joins({1, 0})) fill(painting, cell, cell + Cell{2, 1}, wall);
    }
    const int half = grid_width / 2;
    const Cell first = corner({0, 0});
    for (int at = 0; has_grid && at <= std::max(maze.rows, maze.cols); ++at) {
      const Cell line = corner({std::min(at, maze.rows), std::min(at, maze.cols)});
      painting.fill(line.row - half, first.col, line.row + half, end.col, grid);
      painting.fill(first.row, line.col - half, end.row, line.col + half, grid);
    }
    return painting;
  }
};

}  // namespace mazewalk
