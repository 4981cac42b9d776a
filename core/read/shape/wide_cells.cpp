#include <algorithm>
#include <numeric>

#include "core/base/text.hpp"
#include "core/read/shape/shape.hpp"

namespace mazewalk::reader {
namespace {

// The distance between the columns that hold anything.
int spacing(const SymbolGrid& grid) {
  int pitch = 0;
  for (const Row& row : grid.rows) {
    for (int col = 0; col < std::ssize(row.cells); ++col) {
      if (row.cells[col] != blank) pitch = std::gcd(pitch, col);
      if (pitch == 1) return 1;
    }
  }
  // Two walls with floor between them are not spaced.
  return grid.width() > 2 * pitch && pitch <= 4 ? pitch : 1;
}

// Terminals draw square cells as "██" and two spaces.
bool is_doubled(const SymbolGrid& grid, const Symbols& symbols) {
  const int width = grid.width();
  const auto is_wall = [&](Symbol symbol) { return symbols.meaning(symbol) == Meaning::wall; };
  bool has_floor = false;
  for (int row = 0; row < grid.height(); ++row) {
    for (int col = 0; col < std::ssize(grid.rows[row].cells); col += 2) {
      const Symbol left = grid.at(row, col);
      const Symbol right = grid.at(row, col + 1);
      if (left != right && (is_wall(left) || is_wall(right) || std::min(left, right) != blank)) return false;
      has_floor = has_floor || left == blank;
    }
  }
  return has_floor && width >= 10 && grid.height() >= 5;
}

int full_rows(const SymbolGrid& grid) {
  const int width = grid.width();
  return std::ranges::count_if(grid.rows, [width](const Row& row) { return std::ssize(row.cells) == width; });
}

// A Chinese console gives "■" two columns, so programs print two spaces, or a space and a letter, to match.
// That is how the rows are meant if they line up no worse for it.
void pair_narrow_characters(SymbolGrid& grid, const Symbols& symbols) {
  const int full_before = full_rows(grid);
  if (full_before == grid.height()) return;
  const auto is_beyond_ascii = [&](Symbol symbol) { return !is_ascii(symbols.name(symbol).front()); };
  const bool has_wide = std::ranges::any_of(
      grid.rows, [&](const Row& row) { return std::ranges::any_of(row.cells, is_beyond_ascii); });
  // Full-width forms such as "＃" have become ASCII by now.
  const auto is_wide = [&](Symbol symbol) { return has_wide ? is_beyond_ascii(symbol) : symbol != blank; };
  SymbolGrid paired;
  for (const Row& row : grid.rows) {
    std::vector<Symbol>& cells = paired.rows.emplace_back(Row{.line = row.line}).cells;
    bool has_letter = false;
    for (std::size_t col = 0; col < row.cells.size(); ++col) {
      Symbol symbol = row.cells[col];
      has_letter = !is_wide(symbol) && (has_letter || symbol != blank);
      if (!is_wide(symbol) && col + 1 < row.cells.size() && !is_wide(row.cells[col + 1])) {
        symbol = std::max(symbol, row.cells[++col]);
      } else if (symbol == blank && !has_letter) {
        return;
      }
      cells.push_back(symbol);
    }
  }
  if (full_rows(paired) > full_before - (has_wide ? 1 : 0)) grid.rows = std::move(paired.rows);
}

}  // namespace

void merge_wide_cells(SymbolGrid& grid, const Symbols& symbols) {
  const int pitch = is_doubled(grid, symbols) ? 2 : spacing(grid);
  if (pitch < 2) return pair_narrow_characters(grid, symbols);
  for (int row = 0; row < grid.height(); ++row) {
    std::vector<Symbol> cells;
    for (int col = 0; col < std::ssize(grid.rows[row].cells); col += pitch) {
      cells.push_back(std::max(grid.at(row, col), grid.at(row, col + 1)));
    }
    grid.rows[row].cells = std::move(cells);
  }
}

}  // namespace mazewalk::reader
