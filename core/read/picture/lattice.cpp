#include "core/read/picture/lattice.hpp"

namespace mazewalk::picture {

Ruling even_ruling(Span extent, int count) {
  Ruling ruling;
  for (int line = 0; line <= count; ++line)
    ruling.lines.push_back(extent.begin + static_cast<int>(std::int64_t{extent.length()} * line / count));
  return ruling;
}

Colour average(const Pixels& pixels, const Box& box) {
  constexpr int most_samples = 7;
  const int rows = std::clamp(box[0].length() / pixel, 1, most_samples);
  const int cols = std::clamp(box[1].length() / pixel, 1, most_samples);
  Colour sum;
  for (int row = 0; row < rows; ++row) {
    // Each row is set off from the last, so that the samples do not fall in step with hatching.
    const int offset = (200 * (row * 2 % rows) + 100) / (2 * rows);
    const int y = box[0].at_percent(((100 * row) + 50) / rows);
    for (int col = 0; col < cols; ++col)
      sum = sum + pixels.at_place(y, box[1].at_percent(((100 * col) + offset) / cols));
  }
  return sum / (rows * cols);
}

namespace {

// The part of a cell's side from near one end to this percentage of the way along.
Span near_end(Span span, bool is_far, int percent) {
  // The outermost pixels are blurred into the next cell.
  const int from = std::max(span.length() * 8 / 100, std::min(2 * pixel, span.length() * 2 / 5));
  const int to = std::max(span.length() * percent / 100, from);
  return is_far ? Span{span.end - to, span.end - from} : Span{span.begin + from, span.begin + to};
}

// How much the two halves of the line before a cell differ. A thin wall runs along all of it or none.
int unevenness(const Pixels& pixels, const Lattice& lattice, const Box& cell, int axis) {
  const int line = cell[axis].begin - (lattice.rulings[axis].line_width / 2);
  const auto tone = [&](int from) {
    const Span along{cell[1 - axis].at_percent(from), cell[1 - axis].at_percent(from + 12)};
    return average(pixels, box_on(axis, {line, line}, along)).tone();
  };
  return std::abs(tone(20) - tone(68));
}

}  // namespace

Ground ground_of(const Pixels& pixels, const Box& cell) {
  if (std::min(cell[0].length(), cell[1].length()) < 4 * pixel)
    return {pixels.at_place(cell[0].at_percent(50), cell[1].at_percent(50))};
  std::array<Colour, 4> corners;
  for (int corner = 0; corner < 4; ++corner) {
    // A strip along each side is long enough to even out hatching, and still keeps clear of the middle.
    const auto strip = [&](int down, int across) {
      return average(pixels,
                     {near_end(cell[0], corner >= 2, down), near_end(cell[1], corner % 2 == 1, across)});
    };
    corners[corner] = (strip(15, 38) + strip(38, 15)) / 2;
    for (int at = corner; at > 0 && corners[at].tone() < corners[at - 1].tone(); --at)
      std::swap(corners[at], corners[at - 1]);
  }
  const Colour all = (corners[0] + corners[1] + corners[2] + corners[3]) / 4;
  return {(corners[1] + corners[2] + all + all) / 4, corners[3].tone() - corners[0].tone()};
}

Mixing mixing_of(const Pixels& pixels, const Lattice& lattice) {
  constexpr int most_tried = 24;
  const Cell size = lattice.size();
  const Cell tried{std::min(size.row, most_tried), std::min(size.col, most_tried)};
  int mixed = 0;
  int tinted = 0;
  for (int row = 0; row < tried.row; ++row) {
    for (int col = 0; col < tried.col; ++col) {
      const Box cell = lattice.inside({row * size.row / tried.row, col * size.col / tried.col});
      int spread = ground_of(pixels, cell).spread;
      tinted += spread > least_contrast ? 1 : 0;
      for (const int axis : {0, 1}) spread = std::max(spread, unevenness(pixels, lattice, cell, axis));
      mixed += spread > std::max(lattice.contrast * 3 / 5, least_contrast) ? 1 : 0;
    }
  }
  return {100 * mixed / (tried.row * tried.col), 100 * tinted / (tried.row * tried.col)};
}

}  // namespace mazewalk::picture
