#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/base/text.hpp"
#include "core/read/ends/ends.hpp"
#include "core/read/find/arrays/declarations.hpp"
#include "core/read/text/lines.hpp"

namespace mazewalk::reader {
namespace {

using enum Token::Kind;
using Which = std::optional<End> Ends::*;

constexpr std::size_t longest_statement = 200;
constexpr int most_statements = 5000;

// What the words in a name say: start, END_X, self.goalRow, sx and their like.
struct Name {
  Which which = nullptr;
  bool is_half = false;    // one coordinate
  bool is_second = false;  // y, j or a column
};

Name understand(std::string_view text) {
  Name name;
  while (!text.empty()) {
    std::size_t length = 1;
    while (length < text.size() && is_letter(text[0]) && is_letter(text[length]) &&
           (text[length] >= 'a' || text[length - 1] < 'a'))
      ++length;
    const std::string word = to_upper(text.substr(0, length));
    text.remove_prefix(length);
    std::string_view rest = word;
    const auto take_stem = [&](std::string_view stems) {
      while (!stems.empty()) {
        const std::string_view stem = take_until(stems, " ");
        if (!word.starts_with(stem)) continue;
        rest.remove_prefix(stem.size());
        return true;
      }
      return false;
    };
    if (take_stem("START SOURCE SRC ENTRY ENTRANCE BEGIN") ||
        (is_listed(word, "SX SY SR SC") && take_stem("S")))
      name.which = &Ends::start;
    else if (take_stem("END EXIT GOAL DEST TARGET FINISH") ||
             (is_listed(word, "EX EY ER EC TX TY") && take_stem("E T")))
      name.which = &Ends::exit;
    name.is_second |= is_listed(rest, "Y J C COL COLUMN");
    name.is_half |= name.is_second || is_listed(rest, "X I R ROW");
  }
  return name;
}

// A value such as `N - 1`, read token by token.
class Sum {
 public:
  void add(const Token& token, const Declarations& declarations) {
    if (token.is('+') || token.is('-')) {
      sign_ = token.is('-') ? -1 : 1;
      return;
    }
    const bool is_negative = token.kind == number && token.text.front() == '-';
    // A name in small letters is a variable, which may have changed since.
    const bool is_constant = token.kind == name && token.text.front() < 'a';
    const auto term =
        parse_whole(is_constant ? declarations.resolve(token.text) : token.text.substr(is_negative ? 1 : 0));
    total_ += (is_negative ? -1 : sign_) * term.value_or(0);
    is_known_ = term && (is_known_ || !has_terms_);
    has_terms_ = true;
  }
  bool is_coordinate() const { return is_known_ && total_ >= 0 && total_ <= max_side; }
  int value() const { return static_cast<int>(total_); }

 private:
  std::int64_t total_ = 0;
  int sign_ = 1;
  bool has_terms_ = false;
  bool is_known_ = false;
};

// The values that come next and could be coordinates, through brackets and the names of fields.
std::vector<int> numbers_ahead(Tokens tokens, const Declarations& declarations) {
  std::vector<int> numbers;
  Sum sum;
  int depth = 0;
  Token previous;
  for (Token token = tokens.next();; previous = std::exchange(token, tokens.next())) {
    if (token.is('[') && previous.kind == name && previous.text != "int") return {};  // a subscript
    const bool is_field = token.is('=') || token.is(':');
    const bool is_last = token.kind == end || token.is(';');
    const bool ends_value = is_last || token.kind == closing || token.is(',');
    if (!ends_value && !is_field && token.kind != opening) {
      sum.add(token, declarations);
      continue;
    }
    if (ends_value && sum.is_coordinate()) numbers.push_back(sum.value());
    depth += int{token.kind == opening} - int{token.kind == closing};
    if (is_last || depth < 0 || (is_field && depth == 0)) return numbers;
    sum = {};
  }
}

class Finder {
 public:
  Finder(const SymbolGrid& grid, const Maze& maze)
      : grid_(&grid),
        maze_(&maze),
        size_(std::max(grid.height(), grid.width())),
        first_line_(grid.rows.front().line) {}

  void read(std::string_view statement, int line) {
    Tokens tokens(statement);
    Which listed = nullptr;  // as "start" is in `start, end = (0, 0), (2, 2)`
    const bool is_outside = line < first_line_ || line > grid_->rows.back().line;
    int parentheses = 0;  // what is assigned in them is a loop's counter or a call's option
    Token previous;
    for (Token token = tokens.next(); token.kind != end; previous = std::exchange(token, tokens.next())) {
      declarations_.see(token);
      parentheses += int{token.is('(')} - int{token.is(')')};
      if (token.kind != name && token.kind != string) continue;
      Tokens ahead = tokens;
      Token next = ahead.next();
      if (next.is('[')) look_at(ahead, line);
      if (next.is('[') && Declarations().skip_subscripts(ahead, line)) next = ahead.next();
      if (next.is('=') && ahead.rest().starts_with('=')) compare(token, ahead, line);
      const Name said = understand(token.text);
      const bool is_macro = previous.text == "define";
      if (said.which != nullptr &&
          (is_macro || next.is('=') || next.is(':') || next.is('(') || next.is('{'))) {
        assign(said, listed, numbers_ahead(is_macro ? tokens : ahead, declarations_), line);
      } else if (next.is('(') && is_outside) {
        call(numbers_ahead(ahead, declarations_), line);
      } else if (next.is('=') && is_outside && parentheses <= 0) {
        assign_unnamed(said, ahead, line);
      }
      listed = next.is(',') ? said.which : nullptr;
    }
  }

  Ends ends() const {
    const std::optional<End> exit = named_.exit ? named_.exit : passed_.exit;
    Ends ends{named_.start ? named_.start : passed_.start, exit ? exit : tested_};
    add_unnamed(ends);
    return ends;
  }

 private:
  // Where there are several mazes, the ends that follow this one are its own. Larger numbers are no cells.
  void keep(std::optional<End>& kept, Cell cell, int line) const {
    if ((!kept || kept->line < first_line_) && std::max(cell.row, cell.col) <= size_) kept = End{cell, line};
  }

  // One name holds a pair, or two names side by side hold half each.
  void assign(const Name& said, Which listed, const std::vector<int>& numbers, int line) {
    if (numbers.size() == 4 && listed != nullptr) {
      keep(named_.*listed, {numbers[0], numbers[1]}, line);
      keep(named_.*said.which, {numbers[2], numbers[3]}, line);
    } else if (numbers.size() == 2 && (listed == nullptr ? !said.is_half : listed == said.which)) {
      keep(named_.*said.which, {numbers[0], numbers[1]}, line);
    } else if (numbers.size() == 1 && said.is_half) {
      if (const auto cell = join(halves_[said.which == &Ends::start ? 0 : 1], said, numbers[0], line))
        keep(named_.*said.which, *cell, line);
    }
  }

  static std::optional<Cell> join(End& halves, const Name& said, int value, int line) {
    if (line - halves.line > 3 || halves.line == 0) halves.cell = {-1, -1};
    (said.is_second ? halves.cell.col : halves.cell.row) = value;
    halves.line = line;
    if (std::min(halves.cell.row, halves.cell.col) < 0) return std::nullopt;
    return std::exchange(halves, {}).cell;
  }

  // Where the name says nothing, a pair counts only if it is an open cell, either way round.
  bool is_open(Cell cell) const { return maze_->is_open(cell) || maze_->is_open({cell.col, cell.row}); }

  // As in `in = {1, 1}`, `p = new Point(1, 1)` or `x1 = 1, y1 = 1`. The tokens follow the "=".
  void assign_unnamed(const Name& said, Tokens tokens, int line) {
    const std::vector<int> numbers = numbers_ahead(tokens, declarations_);
    const Token first = tokens.next();
    // Unlike a constructor, a function such as randint(1, 3) does not give back its arguments.
    const bool is_pair = first.kind == opening || first.text == "new" ||
                         (first.kind == name ? first.text.front() < 'a' : said.is_half);
    std::optional<Cell> cell;
    if (numbers.size() == 2 && is_pair) cell = {numbers[0], numbers[1]};
    if (numbers.size() == 1 && said.is_half && !first.is('='))
      cell = join(halves_[2], said, numbers[0], line);
    // Variables that are filled in later begin as 0.
    if (!cell || !is_open(*cell) || (*cell == Cell{0, 0} && *cell != maze_->start)) return;
    if (std::ranges::count(unnamed_, *cell, &End::cell) == 0 && unnamed_.size() <= 4)
      unnamed_.push_back({*cell, line});
  }

  // Unnamed cells stand in for the ends that are missing, unless there are too many to be ends.
  void add_unnamed(Ends& ends) const {
    std::vector<End> cells = unnamed_;
    std::erase_if(cells, [&](const End& one) {
      return (ends.start && ends.start->cell == one.cell) || (ends.exit && ends.exit->cell == one.cell);
    });
    if (cells.empty() || std::ssize(cells) > int{!ends.start} + int{!ends.exit}) return;
    if (ends.start || ends.exit) {
      (ends.start ? ends.exit : ends.start) = cells[0];
      return;
    }
    const Cell first = cells.front().cell;
    const Cell last = cells.back().cell;
    if (std::max({first.row, first.col, last.row, last.col}) < 2) return;  // steps, more often
    const auto distance = [first](Cell to) {
      return std::abs(to.row - first.row) + std::abs(to.col - first.col);
    };
    // Of two, the start comes first. One alone replaces the nearer end.
    const bool is_exit = cells.size() == 2 ? first == maze_->exit || last == maze_->start
                                           : distance(maze_->exit) < distance(maze_->start);
    (is_exit ? ends.exit : ends.start) = cells.front();
    if (cells.size() == 2) (is_exit ? ends.start : ends.exit) = cells.back();
  }

  // A test of one cell, as in `map[6][5] == 2`. The tokens follow the first "[".
  void look_at(Tokens tokens, int line) {
    std::array<Token, 7> next;
    for (Token& token : next) token = tokens.next();
    const Cell cell{parse_whole(next[0].text).value_or(-1), parse_whole(next[3].text).value_or(-1)};
    if (next[2].is('[') && next[5].is('=') && next[6].is('=') && std::max(cell.row, cell.col) > 2 &&
        maze_->is_open(cell) && cell != maze_->start)
      keep(tested_, cell, line);
  }

  // A test for one cell, as in `x == 8 && y == 8`. The tokens begin at the second "=".
  void compare(const Token& first, Tokens tokens, int line) {
    std::array<Token, 8> next;
    std::size_t count = 0;
    for (Token token = tokens.next(); count < next.size(); token = tokens.next()) {
      if (count != 3 || !token.is('&')) next[count++] = token;  // "&&" as one, like "and"
    }
    const auto row = parse_whole(next[1].text);
    const auto col = parse_whole(next[6].text);
    const bool is_pair = (next[2].is('&') || next[2].text == "and") && next[3].text != first.text &&
                         next[4].is('=') && next[5].is('=');
    if (is_pair && row && col && std::max(*row, *col) > 2 &&
        (next[7].is(')') || next[7].is(':') || next[7].is(';')))
      keep(tested_, {*row, *col}, line);
  }

  // A call that is given two cells, as in mgpath(1, 1, M, N). Zeros and ones alone are more often a colour.
  void call(const std::vector<int>& numbers, int line) {
    if (numbers.size() != 4 || std::ranges::max(numbers) < 2 || std::ranges::max(numbers) > size_) return;
    keep(passed_.start, {numbers[0], numbers[1]}, line);
    keep(passed_.exit, {numbers[2], numbers[3]}, line);
  }

  const SymbolGrid* grid_;
  const Maze* maze_;
  int size_;
  int first_line_;
  Declarations declarations_;
  Ends named_;
  Ends passed_;
  std::optional<End> tested_;
  std::vector<End> unnamed_;
  std::array<End, 3> halves_{};  // of the start, the exit and an unnamed cell
};

}  // namespace

Ends coded_ends(std::string_view text, const SymbolGrid& grid, const Maze& maze) {
  Finder finder(grid, maze);
  for (int number = 1, statements = 0; !text.empty() && statements < most_statements; ++number) {
    const std::string_view line = take_line(text);
    // The ends of a one-line JSON document come before or after its grid.
    const std::string_view tail = line.substr(std::max(line.size(), longest_statement) - longest_statement);
    for (const std::string_view part :
         {line.substr(0, longest_statement), tail.size() < line.size() ? tail : ""}) {
      if (std::ranges::none_of(part, is_letter)) continue;
      ++statements;
      finder.read(part, number);
    }
  }
  const Ends ends = finder.ends();
  // Variables that are filled in later all begin as 0.
  return ends.start && ends.exit && ends.start->cell == ends.exit->cell ? Ends{} : ends;
}

}  // namespace mazewalk::reader
