#include <algorithm>

#include "core/base/text.hpp"
#include "core/read/find/arrays/literal.hpp"

namespace mazewalk::reader {
namespace {

// What a statement such as `g = [[1] * 5 for _ in range(4)]` or `g = new int[4][5]` makes.
struct Blank {
  int rows = 0;  // 0 when unknown
  std::string_view value = "0";
};

Blank blank_made_by(const std::vector<std::string_view>& values, int width) {
  Blank made;
  std::vector<int> sides;
  for (const std::string_view value : values) {
    const int number = parse_whole(value).value_or(0);
    if (number > 1)
      sides.push_back(number);
    else
      made.value = value;
  }
  if (sides.size() == 1) made.rows = sides[0];
  if (sides.size() == 2 && (sides[0] == width || sides[1] == width)) made.rows = sides[0] + sides[1] - width;
  return made;
}

}  // namespace

void place_indexed_rows(const Literal& literal, SymbolGrid& grid, Symbols& symbols) {
  // Only so much is filled in, so that a short text cannot claim a huge maze.
  constexpr int most_cells_for_each_written = 16;
  const int width = grid.width();
  const Blank made = blank_made_by(literal.made_with, width);
  const auto [least, most] = std::ranges::minmax(literal.indices);
  // With no size to go by, the program may count from 1.
  const int first = made.rows == 0 && least == 1 ? 1 : 0;
  const int height = std::max(made.rows, most + 1) - first;
  const int line = grid.rows.front().line;
  std::int64_t written = 0;
  for (const Row& row : grid.rows) written += std::ssize(row.cells);
  if (height > grid.height() || first > 0) warn(grid.warnings, Code::rows_not_given, line, {grid.height()});
  if (std::int64_t{height} * width > written * most_cells_for_each_written) return;

  std::vector<Row> rows(height, {std::vector(width, symbols.of(made.value)), line});
  for (int place = 0; place < grid.height(); ++place) {
    Row& row = grid.rows[place];
    if (row.cells.size() == 1) row.cells.resize(width, Symbol{row.cells.front()});  // as in [1] * 5
    rows[literal.indices[place] - first] = std::move(row);
  }
  grid.rows = std::move(rows);
}

}  // namespace mazewalk::reader
