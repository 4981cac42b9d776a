#include "core/check/styles/grid/layout.hpp"

#include "core/base/text.hpp"
#include "core/check/text/words.hpp"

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
  return static_cast<Symbol>((hash_of(text) >> 2U) | (1U << 30U));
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

int count_fields(std::string_view line) {
  int count = 0;
  for (std::string_view field; !(field = take_field(line)).empty(); ++count) {
    const bool is_short = field.size() <= 2 || is_one_character(field) || is_number(symbol_of(field));
    if (!is_short && !is_listed(to_upper(field), "TRUE FALSE")) return 0;
  }
  return count;
}

std::string_view take_fields(std::string_view& line, int count) {
  const std::string_view whole = line;
  for (int i = 0; i < count; ++i) take_field(line);
  return whole.substr(0, whole.size() - line.size());
}

int count_characters(std::string_view line) {
  if (line.contains(' ') || line.contains(',')) return 0;
  return static_cast<int>(line.size() - std::ranges::count_if(line, is_continuation_byte));
}

}  // namespace mazewalk::checker
