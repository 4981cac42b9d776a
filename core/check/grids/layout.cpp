#include "core/check/grids/layout.hpp"

#include <tuple>

#include "core/base/text.hpp"
#include "core/check/words/words.hpp"
#include "core/read/text/lines.hpp"

namespace mazewalk::checker {
namespace {

bool parts_fields(char c) { return c == ' ' || (!is_digit(c) && is_one_of(c, "\t,;|[]{}()'\"")); }

// In a list of strings, ' ' is a field.
std::string_view take_field(std::string_view& line) {
  for (; !line.empty() && parts_fields(line.front()); line.remove_prefix(1)) {
    if (!line.starts_with("' '") && !line.starts_with("\" \"")) continue;
    line.remove_prefix(3);
    return " ";
  }
  std::size_t length = 0;
  while (length < line.size() && !parts_fields(line[length])) ++length;
  const std::string_view field = line.substr(0, length);
  line.remove_prefix(length);
  return field;
}

// 0 if the line has a word in it.
int count_fields(std::string_view line) {
  int count = 0;
  for (std::string_view field; !(field = take_field(line)).empty(); ++count) {
    const bool is_short = field.size() <= 2 || is_one_character(field) || is_number(symbol_of(field));
    if (!is_short && !is_listed(to_upper(field), "TRUE FALSE")) return 0;
  }
  return count;
}

// Any letter may be a wall or a mark, but a row seldom has three together that neither repeat nor count.
bool is_sentence(std::string_view text) {
  const bool has_digits = std::ranges::any_of(text, is_digit);
  const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
  for (std::size_t i = 2; i < text.size(); ++i) {
    const auto [first, second, third] = std::tie(text[i - 2], text[i - 1], text[i]);
    const bool is_pair = is_letter(first) && is_small(second);
    if (is_pair && has_digits && third == ' ') return true;
    if (is_pair && is_small(third) && first != third &&
        std::min(std::abs(first - second), std::abs(third - second)) > 1)
      return true;
    if ((first == '(' && is_digit(second)) || (is_digit(first) && second == ',')) return true;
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
  const bool is_packed = !trim(text).contains(' ') && !text.contains(',');
  return {
      text, {count_fields(text), is_packed ? reader::count_characters(trim(text)) : 0}, is_sentence(text)};
}

}  // namespace

Symbol symbol_of(std::string_view text) {
  if (text.size() > 1) text = trim(text);
  if (text.empty() || text[0] == ' ' || text[0] == '\t') return blank;
  if (text.size() == 1)
    return is_digit(text[0]) ? text[0] - '0' : blank + static_cast<unsigned char>(text[0]);
  std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  if (digits.ends_with(".0")) digits.remove_suffix(1);
  if (digits.ends_with('.')) digits.remove_suffix(1);
  if (const std::optional<int> size = parse_whole(digits)) return text.starts_with('-') ? -*size : *size;
  return static_cast<Symbol>((static_cast<std::uint32_t>(hash_of(text)) >> 2U) | (1U << 30U));
}

void cut(std::string_view line, Layout layout, int skip, int count, std::vector<Symbol>& cells) {
  cells.clear();
  if (layout.pitch == 0) {
    for (int i = -skip; i < count; ++i) {
      const std::string_view field = take_field(line);
      if (i >= 0) cells.push_back(symbol_of(field));
    }
    return;
  }
  int column = 0;
  const auto take_until_column = [&](int end) {
    const char* begin = line.data();
    while (column < end && !line.empty())
      column += !is_ascii(take_character(line)[0]) && layout.has_wide ? 2 : 1;
    return std::string_view(begin, line.data() - begin);
  };
  take_until_column(skip);
  for (int i = 1; i <= count; ++i) cells.push_back(symbol_of(take_until_column(skip + (i * layout.pitch))));
}

std::vector<Row> rows_of(const Output& output, const Maze& maze) {
  // A blank line is a row only where a row of the maze could be blank, and no grid is blank for long.
  int blank_rows = 0;
  for (int row = 0; row < maze.rows; ++row) {
    const auto walls = std::span(maze.walls).subspan(maze.index({row, 0}), maze.cols);
    blank_rows += std::ranges::find(walls, 1) == walls.end() ? 1 : 0;
  }
  // print("\n") leaves a blank line after every row.
  const auto is_gap = [&](int number) {
    return number > 1 && number <= output.lines() && trim(output.line(number)).empty() &&
           !trim(output.line(number - 1)).empty();
  };
  const auto is_spacing = [&](int number) {
    return blank_rows < 3 && std::ranges::any_of(
                                 std::array{-4, -2, 0},
                                 [&](int first) {
                                   return is_gap(number + first) && is_gap(number + first + 2) &&
                                          is_gap(number + first + 4);
                                 });
  };
  std::vector<Row> rows;
  for (int number = 1, blanks = 0; number <= output.lines() && rows.size() < most_cells; ++number) {
    const std::string_view line = output.line(number);
    blanks = trim(line).empty() ? blanks + 1 : 0;
    std::string_view inner = line.substr(std::min(line.find("[["), line.size()));
    if (count_fields(inner.substr(0, inner.find(']'))) > 3) {
      while (inner.contains(']') && inner.size() > 3) rows.push_back(row_of(take_until(inner, "]")));
    } else if (blanks <= blank_rows && !(blanks > 0 && is_spacing(number)) &&
               !is_rule_of_table(output, number)) {
      rows.push_back(row_of(line));
      const bool is_all_bits = line.find_first_not_of("01 \t,[]") == std::string_view::npos;
      if (rows.back().cells[0] != std::ssize(maze.walls) || !is_all_bits ||
          std::min(maze.rows, maze.cols) < 3)
        continue;
      // The whole table is on this one line.
      rows.pop_back();
      for (inner = line; std::ssize(inner) >= maze.cols;) {
        const std::string_view rest = inner;
        for (int col = 0; col < maze.cols; ++col) take_field(inner);
        rows.push_back(row_of(rest.substr(0, rest.size() - inner.size())));
      }
    }
  }
  return rows;
}

}  // namespace mazewalk::checker
