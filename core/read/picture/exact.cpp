#include "core/read/picture/exact.hpp"

#include <cstring>
#include <numeric>

namespace mazewalk::picture {
namespace {

// The picture cut into dark and light, midway between its darkest and lightest tones.
struct Survey {
  int threshold = 0;
  int contrast = 0;
  int greys = 0;   // pixels near the threshold
  int tinted = 0;  // pixels that are neither the darkest nor the lightest
  int tones = 0;
  int changes = 0;
  Pair<std::vector<int>> edges{};  // where the tone changes in any line
  Box dark{};                      // around the dark pixels
};

void count_tones(const Pixels& pixels, Survey& survey) {
  std::array<int, 256> counts{};
  for (int y = 0; y < pixels.size[0]; ++y) {
    for (const std::uint8_t tone : pixels.tones(1, y)) ++counts[tone];
  }
  int darkest = 0;
  int lightest = 255;
  while (counts[darkest] == 0) ++darkest;
  while (counts[lightest] == 0) --lightest;
  survey.contrast = lightest - darkest;
  survey.threshold = darkest + ((survey.contrast + 1) / 2);
  if (survey.contrast < least_contrast) survey.threshold = 0;
  for (int tone = darkest; tone <= lightest; ++tone) {
    const int depth = std::min(tone - darkest, lightest - tone);
    if (depth > survey.contrast / 4) survey.greys += counts[tone];
    survey.tones += counts[tone] > 0 ? 1 : 0;
    if (depth > 4) survey.tinted += counts[tone];
  }
}

Survey survey_of(const Pixels& pixels) {
  Survey survey;
  count_tones(pixels, survey);
  const auto [height, width] = pixels.size;
  survey.dark = {Span{height, 0}, Span{width, 0}};
  std::vector<std::uint8_t> is_col_edge(width);
  std::vector<std::uint8_t> above;
  for (int y = 0; y < height; ++y) {
    std::vector<std::uint8_t> dark = pixels.tones(1, y);
    for (std::uint8_t& tone : dark) tone = tone < survey.threshold ? 1 : 0;
    Span run{0, dark[0]};  // from its first dark pixel to its last
    for (int x = 1; x < width; ++x) {
      if (dark[x] == dark[x - 1]) continue;
      is_col_edge[x] = 1;
      ++survey.changes;
      if (run.end == 0) run.begin = x;
      run.end = x;
    }
    if (dark.back() != 0) run.end = width;
    if (run.end > 0) include(survey.dark, {Span{y, y + 1}, run});
    if (y > 0 && std::memcmp(dark.data(), above.data(), width) != 0) survey.edges[0].push_back(y);
    above.swap(dark);
  }
  for (int x = 0; x < width; ++x) {
    if (is_col_edge[x] != 0) survey.edges[1].push_back(x);
  }
  return survey;
}

int scale_of(const std::vector<int>& edges, Span span) {
  int scale = span.length();
  for (const int edge : edges) scale = std::gcd(scale, edge - span.begin);
  return scale;
}

// Light around a walled maze is paper. Around loose obstacles it is floor.
bool is_walled(const Pixels& pixels, const Survey& survey) {
  const Box& box = survey.dark;
  for (const int axis : {0, 1}) {
    if (box[axis].length() <= 0 || box[axis].length() < 3 * scale_of(survey.edges[axis], box[axis]))
      return false;
  }
  const auto dark = [&](int y, int x) { return pixels.colour(y, x).tone() < survey.threshold ? 1 : 0; };
  int count = 0;
  for (int y = box[0].begin; y < box[0].end; ++y) count += dark(y, box[1].begin) + dark(y, box[1].end - 1);
  for (int x = box[1].begin; x < box[1].end; ++x) count += dark(box[0].begin, x) + dark(box[0].end - 1, x);
  return 2 * count >= 3 * (box[0].length() + box[1].length());
}

// Where no two edges are one cell apart, the cells are really larger.
bool has_single_cell(const std::vector<int>& edges, int scale) {
  const auto is_one_cell = [scale](int before, int after) { return after - before == scale; };
  return edges.size() <= 3 || std::ranges::adjacent_find(edges, is_one_cell) != edges.end();
}

ExactReading::Trust trust_in(const ExactReading& reading, const Survey& survey) {
  using enum ExactReading::Trust;
  constexpr int icon_side = 48;
  const auto [rows, cols] = reading.size();
  const int scale = reading.scale;
  const bool is_icon = std::max(rows, cols) * scale <= icon_side;
  const bool is_pure = reading.is_pure;
  const bool is_flat = survey.tones <= 8;
  // A maze has an edge between nearly every two rows, and many along each row.
  const int eighths = scale == 1 && !is_icon ? 7 : 6;
  const bool is_full = 8 * std::ssize(survey.edges[0]) >= eighths * (rows - 1) &&
                       8 * std::ssize(survey.edges[1]) >= eighths * (cols - 1) &&
                       survey.changes / scale >= rows * cols / (is_pure ? 25 : 5);

  if (survey.contrast < least_contrast && !is_icon) return none;
  if (is_full && scale == 1 && is_flat && !is_icon) return unless_patterned;
  if (is_full && scale > 1 && (is_pure || scale < 4)) return full;
  const bool is_even = reading.has_single_cells;
  if (is_even && is_icon && is_full) return full;
  if (is_even && is_pure && (scale > 1 || is_icon)) return unless_thin_walls;
  return scale > 1 || survey.greys == 0 || is_pure ? last_resort : none;
}

}  // namespace

Lattice ExactReading::lattice() const {
  const auto ruling = [&](Span span) {
    return even_ruling({span.begin * pixel, span.end * pixel}, span.length() / scale);
  };
  return {{ruling(extent[0]), ruling(extent[1])}, contrast};
}

ExactReading read_exactly(const Pixels& pixels) {
  const Survey survey = survey_of(pixels);
  const Box extent =
      is_walled(pixels, survey) ? survey.dark : Box{Span{0, pixels.size[0]}, Span{0, pixels.size[1]}};
  const int scale = std::gcd(scale_of(survey.edges[0], extent[0]), scale_of(survey.edges[1], extent[1]));
  ExactReading reading{extent, scale, survey.contrast};
  reading.is_pure = survey.tinted <= std::int64_t{2} * scale * scale;
  reading.has_single_cells =
      has_single_cell(survey.edges[0], scale) && has_single_cell(survey.edges[1], scale);
  reading.trust = trust_in(reading, survey);
  return reading;
}

}  // namespace mazewalk::picture
