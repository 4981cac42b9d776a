// What a spreadsheet has around its maze: empty margins, and a key.
#include <algorithm>

#include "core/base/text.hpp"
#include "core/read/shape/shape.hpp"

namespace mazewalk::reader {
namespace {

bool holds_word(const Row& row, int col, const Symbols& symbols) {
  const std::string_view name = symbols.name(row.cells[col]);
  const auto is_writing = [](char c) { return is_letter(c) || c == '=' || !is_ascii(c); };
  if (is_one_character(name) || std::ranges::none_of(name, is_writing) ||
      is_listed(to_upper(name), "TRUE FALSE"))
    return false;
  // "start" is a cell, unless it explains the mark before it.
  const Meaning meaning = symbols.meaning(row.cells[col]);
  return !is_mark(meaning) || (col > 0 && symbols.meaning(row.cells[col - 1]) == meaning);
}

// Whether the outline is filled, but for a way in and out, or a few in a large maze.
bool is_walled(const SymbolGrid& grid) {
  const int rows = grid.height();
  const int cols = grid.width();
  int gaps = 0;
  for (int row = 0; row < rows; ++row)
    gaps += int{grid.at(row, 0) == blank} + int{grid.at(row, cols - 1) == blank};
  for (int col = 0; col < cols; ++col)
    gaps += int{grid.at(0, col) == blank} + int{grid.at(rows - 1, col) == blank};
  return std::min(rows, cols) > 2 && gaps <= 2 + ((rows + cols) / 10);
}

}  // namespace

bool has_empty_floor(const SymbolGrid& grid, const Symbols& symbols) {
  // A label may be 0 too, so a few do not count.
  int zeros = 0;
  std::int64_t blanks = 0;
  for (const Row& row : grid.rows) {
    for (const Symbol symbol : row.cells) {
      blanks += symbol == blank ? 1 : 0;
      if (symbol != blank && symbols.meaning(symbol) == Meaning::open && ++zeros > 2) return false;
    }
  }
  return zeros == 0 || blanks > grid.height() + grid.width();
}

void drop_key(SymbolGrid& grid, const Symbols& symbols) {
  const int width = grid.width();
  std::vector<int> filled_before(width + 1);
  std::vector<int> words(width);
  int first_word = width;
  int last_word = -1;
  for (const Row& row : grid.rows) {
    for (int col = 0; col < std::ssize(row.cells); ++col) {
      filled_before[col + 1] += row.cells[col] == blank ? 0 : 1;
      if (!holds_word(row, col, symbols)) continue;
      ++words[col];
      first_word = std::min(first_word, col);
      last_word = std::max(last_word, col);
    }
  }
  if (last_word < 0) return;
  for (int col = 0; col < width; ++col) filled_before[col + 1] += filled_before[col];
  const auto is_empty = [&](int col) { return filled_before[col] + words[col] == filled_before[col + 1]; };
  // A column without cells parts the words from the maze, which is the fuller side.
  int right = first_word;
  const auto is_blank = [&](int col) { return is_empty(col) && words[col] == 0; };
  // A key may have a column of symbols before its words.
  if (right > 1 && is_blank(right - 2) && words[right] * 2 > filled_before[right] - filled_before[right - 1])
    right -= 2;
  while (right > 0 && !is_empty(right)) --right;
  while (right > 0 && is_empty(right - 1)) --right;
  int left = last_word;
  while (left < width && !is_empty(left)) ++left;
  while (left < width && is_empty(left)) ++left;
  if (filled_before[right] * 2 > filled_before[width]) {
    for (Row& row : grid.rows) row.cells.resize(std::min<std::size_t>(right, row.cells.size()));
  } else if (filled_before[left] * 2 < filled_before[width]) {
    grid.drop_first_columns(left);
  }
}

void crop_table(SymbolGrid& grid, const Symbols& symbols) {
  if (!has_empty_floor(grid, symbols)) {
    crop_margins(grid);
    const auto is_empty = [](const Row& row) {
      return std::ranges::count(row.cells, blank) == std::ssize(row.cells);
    };
    const auto empty = std::ranges::find_if(grid.rows, is_empty);
    if (empty != grid.rows.end()) warn(grid.warnings, Code::ignored_line, empty->line);
    std::erase_if(grid.rows, is_empty);
    return;
  }
  SymbolGrid cropped = grid;
  crop_margins(cropped);
  if (is_walled(cropped) || cropped.rows.empty()) {
    grid = std::move(cropped);
  } else if (cropped.height() < grid.height() || cropped.width() < grid.width()) {
    warn(grid.warnings, Code::empty_edge, grid.rows.front().line);
  }
}

}  // namespace mazewalk::reader
