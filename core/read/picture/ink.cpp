#include "core/read/picture/ink.hpp"

#include "core/read/picture/lattice.hpp"

namespace mazewalk::picture {
namespace {

// Tells what is drawn in one cell from the ground that it is drawn on.
struct Ink {
  const Pixels& pixels;
  Colour ground;
  int least;

  bool covers(int y, int x) const { return distance(pixels.at_place(y, x), ground) > least; }

  // Whether any ink lies on the level line from one percentage of the box's width to another.
  bool crosses(const Box& box, int down, int from, int to) const {
    for (int across = from; across <= to; across += 5) {
      if (covers(box[0].at_percent(down), box[1].at_percent(across))) return true;
    }
    return false;
  }

  // At how many of eight points on a circle there is ink. They avoid the lines and crosses of a walk.
  int around(const Box& cell, int radius) const {
    int count = 0;
    for (int point = 0; point < 8; ++point) {
      const int near = (point % 2 == 0 ? 1 : -1) * radius * 42 / 100;
      const int far = (point % 4 < 2 ? 1 : -1) * radius * 91 / 100;
      const auto [down, across] = point < 4 ? Pair<int>{near, far} : Pair<int>{far, near};
      count += covers(cell[0].at_percent(50 + down), cell[1].at_percent(50 + across)) ? 1 : 0;
    }
    return count;
  }
};

// The ring is wider while the walker stands inside it.
bool is_ring(const Ink& ink, const Box& cell) {
  if (ink.around(cell, 28) >= 6 && ink.around(cell, 12) <= 2) return true;
  return ink.around(cell, 39) >= 6 && ink.around(cell, 20) >= 6;
}

// `box` is tight around the ink. An E has a stem on the left and three bars. An S swings from left to right.
Sign letter_in(const Ink& ink, const Box& box) {
  if (box[0].length() < 6 * pixel || box[1].length() > box[0].length()) return Sign::other;
  const auto has_bar = [&](int from, int to, int across) {
    for (int down = from; down <= to; down += 4) {
      if (ink.crosses(box, down, across, across)) return true;
    }
    return false;
  };
  if (!has_bar(2, 14, 55) || !has_bar(38, 62, 55) || !has_bar(86, 98, 55)) return Sign::other;
  const auto left = [&](int down) { return ink.crosses(box, down, 3, 33); };
  const auto right = [&](int down) { return ink.crosses(box, down, 67, 97); };
  const bool is_open_above = !right(30) || !right(36);
  if (!left(28) || !is_open_above) return Sign::other;
  if (right(72) && (!left(60) || !left(66))) return Sign::letter_s;
  const bool has_stem = left(4) && left(50) && left(60) && left(66) && left(75) && left(96);
  return has_stem && (!right(66) || !right(72)) ? Sign::letter_e : Sign::other;
}

}  // namespace

Sign sign_of(Colour colour) {
  if (colour.green > colour.red + 30 && colour.green > colour.blue + 15) return Sign::green;
  const bool is_red =
      colour.red > std::max(colour.green, colour.blue) + 50 && colour.green < colour.blue + 60;
  return is_red ? Sign::red : Sign::other;
}

Sign sign_in(const Pixels& pixels, const Box& cell, int contrast) {
  if (std::min(cell[0].length(), cell[1].length()) < least_signed_cell - pixel) return Sign::none;
  const Ink ink{pixels, ground_of(pixels, cell).colour, std::clamp(contrast * 2 / 5, 2 * least_contrast, 80)};
  const auto middle = [](Span span) {
    const int inset = std::max(span.length() * 12 / 100, pixel * 5 / 2);
    return Span{span.begin + inset, span.end - inset};
  };
  const Box inner{middle(cell[0]), middle(cell[1])};
  const int step = pixel * (1 + (std::max(inner[0].length(), inner[1].length()) / (40 * pixel)));
  Box box{Span{inner[0].end, 0}, Span{inner[1].end, 0}};
  int tried = 0;
  int count = 0;
  int greens = 0;
  Colour sum;
  // Each place is the middle of a pixel.
  for (int y = (inner[0].begin / pixel * pixel) + (pixel / 2); y < inner[0].end; y += step) {
    for (int x = (inner[1].begin / pixel * pixel) + (pixel / 2); x < inner[1].end; x += step) {
      ++tried;
      if (!ink.covers(y, x)) continue;
      ++count;
      sum = sum + pixels.at_place(y, x);
      greens += sign_of(pixels.at_place(y, x)) == Sign::green ? 1 : 0;
      include(box, {Span{y - (step / 2), y + (step / 2)}, Span{x - (step / 2), x + (step / 2)}});
    }
  }
  if (count < 3 || count * 64 < tried) return Sign::none;
  const Colour colour = sum / count;
  const bool is_green = greens * 3 > count;
  if (!is_green && colour.blue > colour.red + 30 && is_ring(ink, cell)) return Sign::ring;
  const Sign letter = letter_in(ink, box);
  if (letter != Sign::other) return letter;
  return is_green ? Sign::green : sign_of(colour);
}

}  // namespace mazewalk::picture
