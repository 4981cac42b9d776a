#include "core/read/picture/picture.hpp"

#include <algorithm>
#include <numeric>

#include "core/read/ends/ends.hpp"

namespace mazewalk {
namespace {

using namespace reader;

constexpr int max_picture_side = 8192;

// A picture in two tones, cut at the brightness midway between its darkest and lightest.
struct Picture {
  int width;
  int height;
  std::span<const std::uint8_t> brightness;
  int threshold = 0;

  bool is_dark(int y, int x) const {
    return brightness[(static_cast<std::size_t>(y) * width) + x] < threshold;
  }
};

// The stretch of one axis that holds the maze, and the pixels a cell takes in it.
struct Axis {
  int begin = 0;
  int end = 0;
  int scale = 0;
};

// `edges` has the places where the tone changes in any line.
Axis measure(const std::vector<int>& edges, int begin, int end) {
  Axis axis{begin, end, end - begin};
  for (const int edge : edges) {
    if (edge > begin && edge < end) axis.scale = std::gcd(axis.scale, edge - begin);
  }
  return axis;
}

struct Survey {
  std::vector<int> row_edges;
  std::vector<int> col_edges;
};

Survey find_edges(const Picture& picture) {
  Survey survey;
  std::vector<std::uint8_t> is_col_edge(picture.width);
  for (int y = 0; y < picture.height; ++y) {
    bool is_row_edge = false;
    for (int x = 0; x < picture.width; ++x) {
      const bool is_dark = picture.is_dark(y, x);
      is_col_edge[x] |= is_dark != picture.is_dark(y, std::max(x - 1, 0)) ? 1 : 0;
      is_row_edge |= is_dark != picture.is_dark(std::max(y - 1, 0), x);
    }
    if (is_row_edge) survey.row_edges.push_back(y);
  }
  for (int x = 0; x < picture.width; ++x) {
    if (is_col_edge[x] != 0) survey.col_edges.push_back(x);
  }
  return survey;
}

// The share of dark pixels on the outline of a box, in percent.
int dark_outline(const Picture& picture, const Axis& rows, const Axis& cols) {
  int dark = 0;
  for (int y = rows.begin; y < rows.end; ++y)
    dark += int{picture.is_dark(y, cols.begin)} + int{picture.is_dark(y, cols.end - 1)};
  for (int x = cols.begin; x < cols.end; ++x)
    dark += int{picture.is_dark(rows.begin, x)} + int{picture.is_dark(rows.end - 1, x)};
  return dark * 50 / (rows.end - rows.begin + cols.end - cols.begin);
}

// Light around a walled maze is paper. Around loose obstacles it is floor.
std::pair<Axis, Axis> find_maze(const Picture& picture, const Survey& survey) {
  const Axis rows = measure(survey.row_edges, 0, picture.height);
  const Axis cols = measure(survey.col_edges, 0, picture.width);
  const auto inside = [](const std::vector<int>& edges, int length, bool starts_light, bool ends_light) {
    const int begin = starts_light && !edges.empty() ? edges.front() : 0;
    return measure(edges, begin,
                   ends_light && !edges.empty() && edges.back() > begin ? edges.back() : length);
  };
  const auto is_light = [&](Axis ys, Axis xs) {
    for (int y = ys.begin; y < ys.end; ++y) {
      for (int x = xs.begin; x < xs.end; ++x) {
        if (picture.is_dark(y, x)) return false;
      }
    }
    return true;
  };
  const Axis inner_rows = inside(survey.row_edges, picture.height, is_light({0, 1}, cols),
                                 is_light({rows.end - 1, rows.end}, cols));
  const Axis inner_cols = inside(survey.col_edges, picture.width, is_light(rows, {0, 1}),
                                 is_light(rows, {cols.end - 1, cols.end}));
  const bool has_rooms = inner_rows.end - inner_rows.begin >= 3 * inner_rows.scale &&
                         inner_cols.end - inner_cols.begin >= 3 * inner_cols.scale;
  if (has_rooms && dark_outline(picture, inner_rows, inner_cols) >= 75) return {inner_rows, inner_cols};
  return {rows, cols};
}

// A maze with no stretch of one cell between two edges is drawn at a scale that is not whole.
bool is_uneven(const std::vector<int>& edges, int scale) {
  const auto is_one_cell = [scale](int before, int after) { return after - before == scale; };
  return edges.size() > 3 && std::ranges::adjacent_find(edges, is_one_cell) == edges.end();
}

int choose_threshold(std::span<const std::uint8_t> brightness, Warnings& warnings) {
  constexpr int least_contrast = 48;
  const auto [darkest, lightest] = std::ranges::minmax(brightness);
  const int range = lightest - darkest;
  if (range < least_contrast) return darkest < 128 ? 256 : 0;
  const auto greys = std::ranges::count_if(
      brightness, [&](int value) { return std::min(value - darkest, lightest - value) > range / 4; });
  if (greys > std::ssize(brightness) / 50) warn(warnings, Code::picture_not_two_tone);
  return darkest + ((range + 1) / 2);
}

}  // namespace

Result<void> check_picture_size(int width, int height) {
  if (width < 1 || height < 1) return fail(Code::bad_size, 0, {max_side});
  if (std::int64_t{width} * height <= max_picture_pixels && std::max(width, height) <= 8 * max_picture_side)
    return {};
  return fail(Code::picture_too_large, 0, {width, height, max_picture_side});
}

Reading read_picture(int width, int height, std::span<const std::uint8_t> brightness,
                     const ReadOptions& options) {
  if (auto size = check_picture_size(width, height); !size) return {std::unexpected(size.error())};
  if (brightness.size() != static_cast<std::size_t>(width) * height)
    return {fail(Code::bad_size, 0, {max_side})};
  Warnings warnings;
  const Picture picture{width, height, brightness, choose_threshold(brightness, warnings)};
  const Survey survey = find_edges(picture);
  const auto [rows, cols] = find_maze(picture, survey);
  const int scale = std::gcd(rows.scale, cols.scale);
  if (is_uneven(survey.row_edges, scale) && is_uneven(survey.col_edges, scale))
    warn(warnings, Code::picture_uneven);
  const Cell size{(rows.end - rows.begin) / scale, (cols.end - cols.begin) / scale};
  if (auto checked = check_size(size.row, size.col); !checked) return {std::unexpected(checked.error())};

  Legend legend{{.name = "■", .meaning = Meaning::wall}, {.name = "□", .meaning = Meaning::open}};
  if (options.wall) apply_wall_option(legend, *options.wall, warnings);
  Maze maze = filled_maze(size.row, size.col, false);
  for (int row = 0; row < maze.rows; ++row) {
    for (int col = 0; col < maze.cols; ++col) {
      Use& use = legend[picture.is_dark(rows.begin + (row * scale), cols.begin + (col * scale)) ? 0 : 1];
      ++use.count;
      maze.walls[maze.index({row, col})] = use.meaning == Meaning::wall ? 1 : 0;
    }
  }
  const Result<void> placed = place_ends(maze, chosen_ends(options, legend, {}, warnings));
  Reading reading{std::move(maze), std::move(warnings), list_symbols(legend)};
  if (!placed) reading.maze = std::unexpected(placed.error());
  return reading;
}

}  // namespace mazewalk
