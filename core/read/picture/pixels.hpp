#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

namespace mazewalk::picture {

// Places are counted in sixteenths of a pixel: whole numbers give the same maze on every platform.
inline constexpr int pixel = 16;

// Rows and columns are treated alike, so most things come in pairs: down the picture, then across it.
template <class T>
using Pair = std::array<T, 2>;

struct Span {
  int begin = 0;
  int end = 0;

  int length() const { return end - begin; }
  int at_percent(int percent) const { return begin + (length() * percent / 100); }
  bool holds(Span other) const { return begin <= other.begin && other.end <= end; }
  bool meets(Span other) const { return begin < other.end && other.begin < end; }
};

using Box = Pair<Span>;

inline bool holds(const Box& a, const Box& b) { return a[0].holds(b[0]) && a[1].holds(b[1]); }
inline bool meet(const Box& a, const Box& b) { return a[0].meets(b[0]) && a[1].meets(b[1]); }

// Makes the box large enough to hold the other.
inline void include(Box& box, const Box& other) {
  for (const int axis : {0, 1})
    box[axis] = {std::min(box[axis].begin, other[axis].begin), std::max(box[axis].end, other[axis].end)};
}

// `first` lies on this axis, and `second` on the other.
inline Box box_on(int axis, Span first, Span second) {
  return axis == 0 ? Box{first, second} : Box{second, first};
}

struct Colour {
  int red = 0;
  int green = 0;
  int blue = 0;

  // Blue counts for more than it does to the eye, so that blue on black and yellow on white both show.
  int tone() const { return (red + (2 * green) + blue) / 4; }
  bool is_vivid() const { return std::max({red, green, blue}) - std::min({red, green, blue}) > 50; }

  Colour operator+(Colour other) const { return {red + other.red, green + other.green, blue + other.blue}; }
  Colour operator/(int count) const { return {red / count, green / count, blue / count}; }
};

inline int distance(Colour a, Colour b) {
  return std::max(std::abs(a.red - b.red), std::max(std::abs(a.green - b.green), std::abs(a.blue - b.blue)));
}

// A smaller difference between two tones may be noise.
inline constexpr int least_contrast = 22;

struct Pixels {
  Pair<int> size;
  std::span<const std::uint8_t> bytes;
  bool has_colour = false;

  Colour colour(int y, int x) const {
    const std::size_t at = (static_cast<std::size_t>(y) * size[1]) + x;
    if (!has_colour) return {bytes[at], bytes[at], bytes[at]};
    return {bytes[3 * at], bytes[(3 * at) + 1], bytes[(3 * at) + 2]};
  }
  // A place outside the picture has the colour of the nearest pixel.
  Colour at_place(int y, int x) const {
    return colour(std::clamp(y / pixel, 0, size[0] - 1), std::clamp(x / pixel, 0, size[1] - 1));
  }
  // The tones of one row of pixels (along axis 1), or of one column.
  std::vector<std::uint8_t> tones(int axis, int line) const;
  Box whole() const { return {Span{0, size[0] * pixel}, Span{0, size[1] * pixel}}; }
};

}  // namespace mazewalk::picture
