#include "core/read/find/blocks/rows.hpp"

#include "core/base/text.hpp"

namespace mazewalk::reader {
namespace {

// Bars also draw thin walls, but there most cells are empty and the rules are many.
bool is_barred_table(Lines lines) {
  int rules = 0;
  int votes = 0;
  bool has_markdown_rule = false;
  std::ptrdiff_t posts = 0;
  for (const Line& line : lines) {
    std::string_view rest = trim(line.text);
    if (is_rule(rest)) {
      ++rules;
      posts = std::ranges::count(rest, '+');
      has_markdown_rule = &line - lines.data() <= 1 && rest.contains('|') && !rest.contains('+');
      continue;
    }
    const bool has_all_bars = std::ranges::count(rest, '|') >= posts;
    if (rest.starts_with('|')) rest.remove_prefix(1);
    bool is_full = has_all_bars && rest.contains('|') && !rest.contains('_');
    for (int i = 0; i < 8 && is_full && !rest.empty(); ++i) {
      const std::string_view field = take_field(rest, '|');
      is_full = !field.empty() && is_value(field);
    }
    votes += is_full ? 1 : -1;
  }
  return (rules == 1 && has_markdown_rule) || (votes > 0 && lines.size() > 1);
}

// Spaces are also the floor of drawings, where they leave a different number of fields in each line.
// Each line votes for or against a table, with its length.
bool is_spaced_table(Lines lines) {
  // A table never has a line of drawing in its middle, so one such line outvotes several like a table's.
  constexpr int weight_of_drawn_line = 4;
  std::int64_t votes = 0;
  bool has_floor = false;
  if (std::ranges::count_if(lines, [](const Line& line) { return line.text.contains("+-"); }) > 2)
    return false;
  for (const Line& line : lines) {
    std::string_view rest = trim(line.text);
    const int length = count_characters(rest.substr(0, 200));
    if (is_rule(rest)) continue;
    if (rest.contains("--")) return false;  // thin walls between letters
    if (!is_table_row(rest, ' ')) {
      // The first and the last line may be captions.
      const bool is_outer = &line == &lines.front() || &line == &lines.back();
      votes -= length * (is_outer || is_value(rest) ? 1 : weight_of_drawn_line);
      continue;
    }
    int runs = 0;
    for (int i = 0; i < max_side && !rest.empty() && (i < 64 || !has_floor); ++i) {
      const std::string_view field = plain_value(take_field(rest, ' '));
      const bool is_run = field.starts_with("11") || !is_value(field);
      has_floor = has_floor || field == "0" || is_one_of(field.front(), ".oO") ||
                  (field.size() > 1 && is_letter(field.back()) && !is_run);
      runs += is_run && i > 0 ? 1 : 0;
    }
    votes += runs <= 1 ? length : -length;
  }
  return votes > 0 && has_floor;
}

Result<Row> split_drawn(const Line& line, Symbols& symbols) {
  constexpr std::size_t tab_width = 8;
  Row row{.line = line.number};
  std::string_view rest = line.text;
  // Only spaced or thin-wall drawings shrink later.
  const bool may_shrink = rest.contains(' ') || rest.contains('-') || rest.contains('_') ||
                          !is_ascii(rest.empty() ? ' ' : rest.front());
  const int width = count_characters(trim_right(rest));
  if (width > (may_shrink ? max_drawn_width : max_raw_side)) return too_large(line.number);
  rest = trim_right(rest);
  row.cells.reserve(width);
  while (!rest.empty()) {
    const std::string_view character = take_character(rest);
    if (character.front() == '\t') {
      row.cells.resize(((row.cells.size() / tab_width) + 1) * tab_width);
    } else {
      row.cells.push_back(symbols.of(character));
    }
  }
  return row;
}

Result<Row> split_fields(const Line& line, char separator, Symbols& symbols) {
  Row row{.line = line.number};
  std::string_view rest = separator == '\t' ? line.text : trim(line.text);
  if (separator == '|' && rest.starts_with('|')) rest.remove_prefix(1);
  while (!rest.empty()) {
    if (row.cells.size() > max_raw_side) return too_large(line.number);
    if (rest.size() > 1 && rest[1] == separator && is_digit(rest[0])) {  // the usual cell, taken quickly
      row.cells.push_back(symbols.of({rest.data(), 1}));
      rest.remove_prefix(2);
    } else {
      const std::string_view field = take_field(rest, separator);
      if (field != "|") row.cells.push_back(symbols.of(plain_value(field)));
    }
  }
  // The last cell of a spreadsheet's row may be empty.
  const std::string_view whole = separator == '\t' ? line.text : trim(line.text);
  if (is_one_of(separator, ",;\t") && whole.ends_with(separator)) row.cells.push_back(blank);
  return row;
}

}  // namespace

// The first separator that the lines vote for. Long lines count for more, so a title cannot decide.
char choose_separator(Lines lines) {
  constexpr std::size_t enough = 40;
  lines = lines.first(std::min(lines.size(), enough));
  for (const char separator : {';', '\t', ','}) {
    std::int64_t votes = 0;
    for (const Line& line : lines) {
      const std::string_view text = trim(line.text);
      // Tabs around a row are indentation, and a separator after it only ends it.
      const bool is_row = !text.empty() && text.substr(0, text.size() - 1).contains(separator) &&
                          is_table_row(text, separator);
      if (separator == '\t' && is_one_character(text) && line.text.contains('\t')) {
        votes += line.text.ends_with('\t') ? 1 : 0;  // the other cells are empty
        continue;
      }
      const bool is_size = &line == lines.data() && !is_row && figures_of(text).size() == 2;
      if (!is_rule(text) && !is_size) votes += static_cast<std::int64_t>(text.size()) * (is_row ? 1 : -1);
    }
    if (votes > 0) return separator;
  }
  if (is_barred_table(lines)) return '|';
  return is_spaced_table(lines) ? ' ' : no_separator;
}

int count_cells(std::string_view line, char separator) {
  line = trim(line);
  if (separator == no_separator) return count_characters(line);
  int cells = 0;
  while (!line.empty() && cells <= max_raw_side) cells += take_field(line, separator).empty() ? 0 : 1;
  return cells;
}

Result<SymbolGrid> split_into_cells(Lines lines, char separator, Symbols& symbols) {
  const bool is_drawn = separator == no_separator;
  SymbolGrid grid{.form = is_drawn ? Form::drawing : Form::table};
  for (const Line& line : lines) {
    if (!is_drawn && is_rule(line.text)) {
      // A table in Markdown must have a header, even an empty one.
      if (grid.height() == 1 && std::ranges::count(grid.rows[0].cells, blank) == grid.width())
        grid.rows.clear();
      continue;
    }
    auto row = is_drawn ? split_drawn(line, symbols) : split_fields(line, separator, symbols);
    if (!row) return std::unexpected(row.error());
    grid.rows.push_back(std::move(*row));
  }
  return grid;
}

}  // namespace mazewalk::reader
