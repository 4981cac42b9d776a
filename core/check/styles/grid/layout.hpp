#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

// The ways to cut a printed line into the cells of a grid.
namespace mazewalk::checker {

// What a cell shows. A whole number is itself, and any other text is a hash above them all.
using Symbol = std::int32_t;
Symbol symbol_of(std::string_view text);
inline constexpr Symbol blank = 1 << 30;
inline bool is_number(Symbol symbol) { return symbol < blank; }

struct Layout {
  int pitch = 0;          // columns to a cell, or 0 for fields between spaces, commas, bars or brackets
  bool has_wide = false;  // a character outside ASCII fills two columns, as in a Chinese console
};

inline constexpr std::array<Layout, 8> layouts{{{0}, {1}, {2}, {2, true}, {3}, {3, true}, {4}, {4, true}}};

// Gives `count` cells, from `skip` fields or columns into the line. Past its end they are blank.
void cut(std::string_view line, Layout layout, int skip, int count, std::vector<Symbol>& cells);

// The cells in a line that has nothing else, as fields or as characters; 0 if it has a word in it.
int count_fields(std::string_view line);
int count_characters(std::string_view line);

// Removes and returns the part of a line that holds its first few fields.
std::string_view take_fields(std::string_view& line, int count);

}  // namespace mazewalk::checker
