#include <utility>

#include "core/read/find.hpp"
#include "core/read/literal.hpp"
#include "core/read/read.hpp"
#include "core/text.hpp"

namespace mazewalk::reader {
namespace {

using enum Token::Kind;

struct Bracket {
  int serial = 0;  // round brackets take their parent's, so that list(…) or append(…) may wrap a row
  int line = 0;
  bool is_round = false;
  bool holds_data = false;  // as against a block of statements
};

// Where a row stands. Rows of one array have the same parent, and the same words before them or none.
struct Place {
  int parent = 0;
  std::size_t depth = 0;
  std::uint32_t words = 0;  // a hash of the letters since the last row, or the start of the line
  int line = 0;
  bool is_string = false;
};

// Finds the innermost lists and the strings in source code, and joins those that follow one another.
class Scanner {
 public:
  Scanner(std::string_view text, Symbols& symbols, Contest& contest)
      : tokens_(text), symbols_(&symbols), contest_(&contest) {}

  Result<void> run() {
    for (Token token = tokens_.next(); token.kind != end && done_; token = tokens_.next()) {
      const bool may_index = token.is('[') && previous_.kind == name && !token.starts_line;
      if (may_index && declarations_.skip_subscripts(tokens_, token.line)) continue;
      see(token);
      declarations_.see(token);
      previous_ = token;
    }
    const auto unclosed = std::ranges::find_if(brackets_, &Bracket::holds_data);
    const int unclosed_line = unclosed == brackets_.end() ? 0 : unclosed->line;
    if (list_ && done_) close_bracket();
    if (unclosed_line > 0) warn(literal_.warnings, Code::unclosed, unclosed_line);
    literal_.may_be_one_row |= rows_seen_ == 1 && previous_.line <= 4 && !was_round_;
    finish_literal();
    return done_;
  }

 private:
  void see(const Token& token) {
    if (token.starts_line) words_ = 0;
    if (token.kind == open) return open_bracket(token);
    if (token.kind == close) return close_bracket();
    if (token.kind == ellipsis) return see_ellipsis(token);
    if (token.kind == string && !is_quoted_cell(token.text)) return add_string(token);
    if (token.is('=') || token.is(':')) list_.reset();
    if (token.is('=') || token.is(':') || token.is(';')) is_new_statement_ = true;
    if (token.kind == name) {
      for (const char c : token.text) words_ = is_digit(c) ? words_ : (words_ * 31) + c;
    }
    if (list_ && !token.is(',') && !token.is(';')) add_cell(token);
  }

  static bool is_quoted_cell(std::string_view text) {
    return is_one_character(text) || usual_meaning(plain_value(text)) != Meaning::unknown;
  }

  void open_bracket(const Token& token) {
    if (brackets_.size() == max_nesting) done_ = fail(Code::nested_too_deep, token.line, {max_nesting});
    // A row that lacks its closing bracket.
    if (list_ && list_->row.cells.size() > 2 && previous_.kind != name && !token.is('(')) {
      warn(literal_.warnings, Code::unclosed, list_->row.line);
    }
    list_place_ = place(token.line, false);
    const bool holds_data = token.is('[') || previous_.is('=') || previous_.kind == end;
    brackets_.push_back(
        {token.is('(') ? parent() : ++serials_, token.line, token.is('('), holds_data && !token.is('(')});
    const DeclaredSize size = declarations_.size();
    list_.emplace().size = size;
  }

  void close_bracket() {
    if (brackets_.empty()) return;
    const bool is_round = brackets_.back().is_round;
    brackets_.pop_back();
    // A call with a few arguments is seldom a row, and one in a row would cut its array in two.
    if (list_ && list_->row.cells.size() > (is_round ? 1U : 0U)) {
      join(list_place_);
      was_round_ = is_round;
      literal_.may_be_one_row = !is_round && is_in_data();
      literal_.lists.push_back(std::move(*list_));
      const bool is_too_wide =
          literal_.lists.size() > 1 && literal_.lists.back().row.cells.size() > max_raw_side;
      if (is_too_wide || literal_.lists.size() > max_raw_side) done_ = too_large(list_place_.line);
    }
    list_.reset();
  }

  void add_cell(const Token& token) {
    std::string_view text = token.text;
    // A name such as WALL says more than its value does.
    if (token.kind == name && symbols_->meaning(symbols_->of(text)) == Meaning::unknown)
      text = declarations_.resolve(text);
    Row& row = list_->row;
    if (row.cells.empty()) {
      row.line = token.line;
    } else if (token.line != cell_line_ || previous_.is(';')) {
      list_->breaks.push_back({row.cells.size(), token.line, is_new_statement_});
    }
    if (!row.cells.empty()) is_new_statement_ = false;
    cell_line_ = token.line;
    row.cells.push_back(symbols_->of(text.size() == 1 ? text : plain_value(text)));
    if (row.cells.size() > std::size_t{max_side} * max_side || list_->breaks.size() > 4 * max_raw_side) {
      done_ = too_large(row.line);
    }
  }

  void add_string(const Token& token) {
    list_.reset();
    if (trim(tokens_.rest().substr(0, 2)).starts_with(':')) return;  // a key
    join(place(token.line, true));
    literal_.may_be_one_row = is_in_data();
    add_string_rows(literal_, token.text, token.line);
  }

  // Dots also prompt in Python and continue a line in MATLAB.
  void see_ellipsis(const Token& token) {
    std::string_view rest = tokens_.rest().substr(0, 80);
    rest = trim(take_line(rest));
    const bool is_prompt = token.starts_line && !rest.empty() && !rest.starts_with(',');
    const bool continues = !token.starts_line && rest.empty() && list_;
    if (!is_prompt && !continues && is_in_data()) elided_line_ = token.line;
    if (elided_line_ > 0 && !list_ && last_.parent == parent()) note_elision();
  }

  void note_elision() {
    if (elided_line_ > 0) warn(literal_.warnings, Code::elided, std::exchange(elided_line_, 0));
  }

  int parent() const { return brackets_.empty() ? 0 : brackets_.back().serial; }
  bool is_in_data() const { return std::ranges::any_of(brackets_, &Bracket::holds_data); }
  Place place(int line, bool is_string) const {
    return {parent(), brackets_.size(), words_, line, is_string};
  }

  void join(const Place& next) {
    const bool is_sibling =
        next.parent == last_.parent && next.depth == last_.depth && next.is_string == last_.is_string;
    const bool is_near = next.line <= last_.line + 2 || is_in_data();
    const bool is_item = is_in_data() && !is_new_statement_;
    const bool is_alike = next.words == 0 || next.words == last_.words || is_item;
    if (!is_sibling || !is_near || !is_alike) finish_literal();
    note_elision();
    last_ = next;
    last_.line = std::max(next.line, previous_.line);
    words_ = 0;
    is_new_statement_ = false;
    ++rows_seen_;
  }

  void finish_literal() {
    if (done_) done_ = offer_literal(std::exchange(literal_, {}), *symbols_, *contest_);
  }

  Tokens tokens_;
  Symbols* symbols_;
  Contest* contest_;
  Result<void> done_;
  Declarations declarations_;
  std::vector<Bracket> brackets_;
  std::optional<List> list_;  // the innermost bracket, while it holds only values
  Literal literal_;
  Token previous_;
  Place list_place_;
  Place last_;
  std::uint32_t words_ = 0;
  int serials_ = 0;
  int rows_seen_ = 0;
  int cell_line_ = 0;
  int elided_line_ = 0;
  bool is_new_statement_ = false;
  bool was_round_ = false;
};

}  // namespace

Result<void> find_arrays(std::string_view text, Symbols& symbols, Contest& contest) {
  const auto opens_row = [text](char c) { return text.contains(c); };
  if (std::ranges::none_of(std::string_view("{[(\"'"), opens_row)) return {};
  return Scanner(text, symbols, contest).run();
}

}  // namespace mazewalk::reader
