#include "core/base/text.hpp"
#include "core/read/ends/ends.hpp"
#include "core/read/text/lines.hpp"

namespace mazewalk::reader {
namespace {

constexpr std::size_t most_neighbours = 6;

// The nearest lines that are not empty, nearest first.
std::vector<Line> lines_above(std::string_view text, int number) {
  std::vector<Line> lines;
  for (std::size_t end = text.rfind('\n'); end != std::string_view::npos && lines.size() < most_neighbours;) {
    text = text.substr(0, end);
    end = text.rfind('\n');
    const std::string_view line = trim(text.substr(end + 1));
    --number;
    if (!line.empty()) lines.push_back({line, number});
  }
  return lines;
}

std::vector<Line> lines_below(std::string_view text, int number) {
  std::vector<Line> lines;
  take_line(text);
  while (!text.empty() && lines.size() < most_neighbours) {
    const std::string_view line = trim(take_line(text));
    ++number;
    if (!line.empty()) lines.push_back({line, number});
  }
  return lines;
}

// How many of the lines, from the first, are numbers.
Lines leading_figures(Lines lines) {
  const auto is_other = [](const Line& line) { return figures_of(line.text).empty(); };
  return {lines.begin(), std::ranges::find_if(lines, is_other)};
}

bool is_size_of(const SymbolGrid& grid, int first, int second) {
  const auto fits = [&](int rows, int cols) { return rows == grid.height() && cols == grid.width(); };
  const bool counts_rooms =
      first <= max_side && second <= max_side &&
      (fits((2 * first) + 1, (2 * second) + 1) || fits((2 * second) + 1, (2 * first) + 1));
  return fits(first, second) || fits(second, first) || counts_rooms;
}

// Two lines of two numbers or one of four, counted from 1 unless one of them is 0.
Ends ends_in(Lines lines, SymbolGrid& grid) {
  std::vector<int> figures;
  for (const Line& line : lines) {
    const std::vector<int> more = figures_of(line.text);
    const bool is_last = &line == &lines.back() && line.number > grid.last_line;
    if (is_last && figures.size() != 2 && std::ranges::max(more) == 0 && grid.first_line > 1)
      break;  // a judge's end of input
    if (figures.size() + more.size() > 4 || more.size() % 2 == 1) {
      warn(grid.warnings, Code::ignored_line, lines[0].number, {}, lines[0].text);
      return {};
    }
    for (const int figure : more) figures.push_back(figure);
  }
  if (figures.size() == 2) warn(grid.warnings, Code::ignored_line, lines[0].number, {}, lines[0].text);
  if (figures.size() != 4) return {};
  const int base = std::min(std::ranges::min(figures), 1);
  if (base == 0) warn(grid.warnings, Code::ends_from_zero, lines[0].number);
  const int exit_line = lines[figures_of(lines[0].text).size() == 4 ? 0 : 1].number;
  return {End{{figures[0] - base, figures[1] - base}, lines[0].number},
          End{{figures[2] - base, figures[3] - base}, exit_line}};
}

// A count of cases, then a size, then perhaps the ends. Returns the lines after the size.
Lines check_size_lines(Lines lines, SymbolGrid& grid) {
  if (lines.empty()) return lines;
  for (std::size_t place = 0; place < lines.size(); ++place) {
    const std::vector<int> size = figures_of(lines[place].text);
    const std::vector<int> next =
        place + 1 < lines.size() ? figures_of(lines[place + 1].text) : std::vector<int>{};
    if (size.size() > 1 && is_size_of(grid, size[0], size[1])) return lines.subspan(place + 1);
    if (size.size() > 1) continue;
    if (next.size() == 1 && is_size_of(grid, size[0], next[0])) return lines.subspan(place + 2);
    const bool is_count = next.size() > 1 && is_size_of(grid, next[0], next[1]);
    const bool is_side = is_size_of(grid, size[0], size[0]) || (next.empty() && size[0] == grid.height());
    if (is_side && !is_count) return lines.subspan(place + 1);
  }
  const auto pair =
      std::ranges::find_if(lines, [](const Line& line) { return figures_of(line.text).size() > 1; });
  const Line& stated = pair == lines.end() ? lines.back() : *pair;
  const std::vector<int> size = figures_of(stated.text);
  if (size.size() == 1 && size[0] == 1) return {};  // one case
  warn(grid.warnings, Code::size_disagrees, stated.number,
       {size[0], size[size.size() > 1 ? 1 : 0], grid.height(), grid.width()});
  return {};
}

// Text is passed over in silence, unless it may be a damaged row or says where the ends are.
void doubt_text(Lines lines, std::string_view row, int row_line, SymbolGrid& grid) {
  for (const Line& line : lines) {
    const std::string upper = to_upper(line.text.substr(0, 200));
    if (!figures_of(upper).empty() || upper.contains("MAZEWALK:")) continue;
    const auto is_named = [&](std::string_view word) { return upper.contains(word); };
    constexpr std::array<std::string_view, 8> words{"START", "EXIT", "GOAL", "ENTRANCE",
                                                    "起点",  "终点", "入口", "出口"};
    const bool names_end = std::ranges::any_of(words, is_named) && !upper.contains("WALL") &&
                           std::ranges::count_if(upper, is_digit) > 1;
    const std::string_view start = line.text.substr(0, row.size());
    const bool is_beside = line.number == row_line - 1 || line.number == row_line + 1;
    const bool is_like_row = is_beside && row.size() > 3 && start.size() * 2 > row.size() &&
                             !is_rule(line.text) && resembles(start, row);
    if (names_end || is_like_row) warn(grid.warnings, Code::ignored_line, line.number, {}, line.text);
  }
}

}  // namespace

Ends read_nearby_lines(std::string_view text, SymbolGrid& grid, const std::vector<GridPlace>& grids) {
  if (grid.written.empty()) return {};
  const auto begin = static_cast<std::size_t>(grid.written.data() - text.data());
  const std::vector<Line> above = lines_above(text.substr(0, begin), grid.first_line);
  const std::vector<Line> below = lines_below(text.substr(begin + grid.written.size()), grid.last_line);
  std::string_view rows = grid.written;
  const std::string_view last_row = trim(rows.substr(rows.rfind('\n') + 1));
  doubt_text(above, trim(take_line(rows)), grid.first_line, grid);
  doubt_text(below, last_row, grid.last_line, grid);

  const Lines nearest_first = leading_figures(above);
  std::vector<Line> header(nearest_first.rbegin(), nearest_first.rend());
  // The numbers above may begin with the rows of another grid.
  const auto read = std::ranges::find_if(grids, &GridPlace::is_read);
  const int taken_through = read == grids.begin() ? 0 : std::prev(read)->last_line;
  std::erase_if(header, [&](const Line& line) { return line.number <= taken_through; });
  const Ends stated_above = ends_in(check_size_lines(header, grid), grid);
  Lines footer = leading_figures(below);
  // The numbers before another grid are its header.
  const bool has_more = !grids.empty() && !grids.back().is_read;
  if (has_more) {
    const auto is_next_grid = [&](const Line& line) { return line.number >= std::next(read)->line; };
    footer = {footer.begin(), std::ranges::find_if(footer, is_next_grid)};
    footer = footer.first(
        footer.size() >= 2 && figures_of(footer[0].text).size() == 4 ? 1 : (footer.size() > 2 ? 2 : 0));
  }
  const Ends stated_below = ends_in(footer, grid);
  return stated_below.start ? stated_below : stated_above;
}

}  // namespace mazewalk::reader
