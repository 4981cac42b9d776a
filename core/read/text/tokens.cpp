#include "core/read/text/tokens.hpp"

#include "core/base/text.hpp"

namespace mazewalk::reader {
namespace {

bool is_word_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

std::size_t length_through(std::string_view text, std::string_view closer) {
  const std::size_t place = text.find(closer, 2);
  return place == std::string_view::npos ? text.size() : place + closer.size();
}

// C allows "# define N 8", but "# define the maze" is a comment in Python.
bool is_macro(std::string_view text) {
  if (text.starts_with("#define")) return true;
  text = trim(text.substr(1, 80));
  if (take_until(text, " \t\n") != "define") return false;
  text = trim(text);
  take_until(text, " \t\n");
  text = trim(text);
  return parse_whole(take_until(text, " \t\n/")).has_value();
}

}  // namespace

void Tokens::skip(std::size_t length) {
  const auto lines = std::ranges::count(rest_.substr(0, length), '\n');
  line_ += static_cast<int>(lines);
  at_line_start_ = at_line_start_ || lines > 0;
  rest_.remove_prefix(length);
}

std::size_t Tokens::comment_length() const {
  const char first = rest_.front();
  if (first != '/' && first != '#' && first != '%') return 0;
  if (rest_.starts_with("/*")) return length_through(rest_, "*/");
  const char second = rest_.size() > 1 ? rest_[1] : '\n';
  // Java prints an array of characters without quotes: [#, ., #].
  const bool is_cell = second == ',' || second == ']';
  const bool is_remainder = first == '%' && !at_line_start_ && !is_one_of(previous_, ";,[]01");
  if (first == '/' ? second != '/' : is_cell || is_remainder || is_macro(rest_)) return 0;
  return std::min(rest_.find('\n'), rest_.size());
}

void Tokens::skip_blanks_and_comments() {
  while (!rest_.empty()) {
    const char first = rest_.front();
    if (is_space(first) || first == '\n') {
      line_ += first == '\n' ? 1 : 0;
      at_line_start_ = at_line_start_ || first == '\n';
      rest_.remove_prefix(1);
    } else if (first == '\\') {
      skip(std::min<std::size_t>(2, rest_.size()));
    } else if (first == '>' && at_line_start_) {  // a prompt or a quotation
      skip(1);
    } else if (const std::size_t length = comment_length(); length > 0) {
      skip(length);
    } else {
      return;
    }
  }
}

// 0 for a quote that its line does not close, such as an apostrophe.
std::size_t Tokens::string_length() const {
  for (std::size_t i = 1; i < rest_.size() && rest_[i] != '\n'; ++i) {
    if (rest_[i] == rest_.front()) return i + 1;
    if (rest_[i] == '\\' && i + 1 < rest_.size() && rest_[i + 1] != '\n') ++i;
  }
  return 0;
}

// A name with its dots, or a number with its sign and exponent.
std::size_t Tokens::word_length() const {
  const bool is_number = !is_letter(rest_.front()) && rest_.front() != '_';
  std::size_t length = 1;
  for (; length < rest_.size(); ++length) {
    const char c = rest_[length];
    const bool is_point = c == '.' && !rest_.substr(length).starts_with("..");
    if (!is_word_character(c) && !is_point && !(is_number && c == '+' && rest_[length - 1] == 'e')) break;
  }
  return length;
}

std::string_view Tokens::take_listed_digit() {
  if (rest_.size() < 4) return {};
  std::size_t place = rest_[0] == ',' ? 1 : 0;
  place += rest_[place] == ' ' ? 1 : 0;
  if (!is_digit(rest_[place]) || (rest_[place + 1] != ',' && rest_[place + 1] != ' ')) return {};
  const std::string_view digit(&rest_[place], 1);
  rest_.remove_prefix(place + 1);
  return digit;
}

Token Tokens::next() {
  using enum Token::Kind;
  skip_blanks_and_comments();
  Token token{.line = line_, .starts_line = at_line_start_};
  if (rest_.empty()) return token;
  const char first = rest_.front();
  const bool is_negative = first == '-' && rest_.size() > 1 && is_digit(rest_[1]);
  const std::size_t quoted = first == '"' || first == '\'' ? string_length() : 0;
  std::size_t length = 1;
  token.kind = other;
  if (is_word_character(first) || is_negative) {
    token.kind = is_digit(first) || is_negative ? number : name;
    length = word_length();
  } else if (quoted > 0) {
    token.kind = string;
    length = quoted;
  } else if (rest_.starts_with("\"(")) {  // a raw string in C++, whose lines are read as a drawing
    length = 2;
  } else if (first == '{' || first == '[' || first == '(') {
    token.kind = opening;
  } else if (first == '}' || first == ']' || first == ')') {
    token.kind = closing;
  } else if (first == '.' && rest_.starts_with("...")) {
    token.kind = ellipsis;
    length = std::min(rest_.find_first_not_of('.'), rest_.size());
  } else if (!is_ascii(first)) {
    std::string_view copy = rest_;
    length = take_character(copy).size();
  }
  token.text =
      quoted > 0 ? std::string_view(rest_.data() + 1, length - 2) : std::string_view(rest_.data(), length);
  previous_ = rest_[length - 1];
  rest_.remove_prefix(length);
  at_line_start_ = false;
  return token;
}

}  // namespace mazewalk::reader
