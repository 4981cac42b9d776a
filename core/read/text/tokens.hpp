#pragma once

#include <cstdint>
#include <string_view>

namespace mazewalk::reader {

struct Token {
  enum class Kind : std::uint8_t { end, number, name, string, ellipsis, opening, closing, other };

  Kind kind = Kind::end;
  std::string_view text{};  // a string's comes without its quotes
  int line = 0;
  bool starts_line = false;

  bool is(char c) const { return kind != Kind::string && text.size() == 1 && text.front() == c; }
};

// Splits source code in what C, Java, Python, JavaScript and MATLAB have in common, and drops comments.
class Tokens {
 public:
  explicit Tokens(std::string_view text) : rest_(text) {}

  Token next();
  // A short cut through long rows: takes the next value if it is one digit on this line, or else returns
  // nothing.
  std::string_view take_listed_digit();

  std::string_view rest() const { return rest_; }

 private:
  void skip(std::size_t length);
  void skip_blanks_and_comments();
  std::size_t comment_length() const;
  std::size_t string_length() const;
  std::size_t word_length() const;

  std::string_view rest_;
  int line_ = 1;
  bool at_line_start_ = true;
  char previous_ = ' ';  // the last character of the last token
};

}  // namespace mazewalk::reader
