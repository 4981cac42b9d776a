#include "core/check/styles/grid/rows.hpp"

#include "core/base/text.hpp"
#include "core/check/styles/grid/layout.hpp"

namespace mazewalk::checker {
namespace {

// Mazes are drawn with "x", "o" and the like, but not with words.
bool has_words(std::string_view text) {
  const auto is_in_word = [](char c) { return c >= 'a' && c <= 'z' && !is_one_of(c, "oxvsep"); };
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (is_letter(text[i - 1]) && is_letter(text[i]) && (is_in_word(text[i - 1]) || is_in_word(text[i])))
      return true;
  }
  return false;
}

// The same "+---+---+" between every two rows.
bool is_rule_of_table(const Output& output, int number) {
  const std::string_view line = output.line(number);
  const bool is_rule =
      line.contains("+-") ? line.find_first_not_of("+- ") == std::string_view::npos : line.contains("┼");
  return is_rule && ((number > 2 && output.line(number - 2) == line) ||
                     (number + 2 <= output.lines() && output.line(number + 2) == line));
}

Row row_of(std::string_view text) {
  const int fields = count_fields(text);
  return {text, fields, count_characters(trim(text)), has_words(text),
          text.find_first_of(",(:") != std::string_view::npos};
}

}  // namespace

std::vector<Row> rows_of(const Output& output, const Maze& maze) {
  // A blank line is a row only where a row of the maze could be blank, and no grid is blank for long.
  int blank_rows = 0;
  for (int row = 0; row < maze.rows; ++row) {
    const auto walls = std::span(maze.walls).subspan(maze.index({row, 0}), maze.cols);
    blank_rows += std::ranges::find(walls, 1) == walls.end() ? 1 : 0;
  }
  std::vector<Row> rows;
  for (int number = 1, blanks = 0; number <= output.lines() && rows.size() < most_cells; ++number) {
    const std::string_view line = output.line(number);
    blanks = trim(line).empty() ? blanks + 1 : 0;
    std::string_view inner = line.substr(std::min(line.find("[["), line.size()));
    if (count_fields(inner.substr(0, inner.find(']'))) > 3) {
      while (!inner.empty()) rows.push_back(row_of(take_until(inner, "]")));
    } else if (blanks <= blank_rows && !is_rule_of_table(output, number)) {
      rows.push_back(row_of(line));
      const bool is_all_bits = line.find_first_not_of("01 \t,[]") == std::string_view::npos;
      if (rows.back().fields != std::ssize(maze.walls) || !is_all_bits || std::min(maze.rows, maze.cols) < 3)
        continue;
      // The whole table is on this one line.
      rows.pop_back();
      for (inner = line; std::ssize(inner) >= maze.cols;)
        rows.push_back(row_of(take_fields(inner, maze.cols)));
    }
  }
  return rows;
}

}  // namespace mazewalk::checker
