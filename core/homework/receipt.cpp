#include "core/homework/receipt.hpp"

#include <algorithm>
#include <utility>

#include "core/base/hash.hpp"
#include "core/base/text.hpp"

namespace mazewalk {
namespace {

constexpr std::string_view alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view hex_digits = alphabet.substr(0, 16);
constexpr std::size_t checksum_length = 8;
constexpr std::size_t fields_before_mazes = 3;  // the version, the assignment and the student
constexpr std::size_t longest_receipt = 200'000;

std::string escaped(std::string_view student) {
  std::string text;
  for (const unsigned char byte : student) {
    if (is_one_of(static_cast<char>(byte), alphabet)) {
      text += static_cast<char>(byte);
    } else {
      text += {'.', hex_digits[byte / 16], hex_digits[byte % 16]};
    }
  }
  return text;
}

std::string unescaped(std::string_view text) {
  std::string student;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_escape = text[at] == '.' && at + 2 < text.size();
    student += is_escape ? static_cast<char>((16 * alphabet.find(text[at + 1])) + alphabet.find(text[at + 2]))
                         : text[at];
    if (is_escape) at += 2;
  }
  return student;
}

// Takes the next character that could belong to a receipt, in its plain form, or gives 0. Editors break
// lines, mail quotes them or ends them with "=", and a hyphen may have become another dash.
char take_plain(std::string_view& text) {
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    const char first = to_upper(character[0]);
    if (is_one_of(first, alphabet) || first == '-' || first == '.') return first;
    if (is_listed(character, "\u2010 \u2012 \u2013 \u2014 \u2212")) return '-';
    if (!is_one_of(first, " \t\r\n>=") && !is_listed(character, "\u00AD \u200B \u2060")) break;
  }
  return 0;
}

// A glance at "MW", the version and a hyphen, so that a long text is not scanned again from each "M".
bool begins_as_receipt(std::string_view text) {
  for (const char letter : {'M', 'W'}) {
    if (take_plain(text) != letter) return false;
  }
  if (!is_digit(take_plain(text))) return false;
  const char next = take_plain(text);
  return next == '-' || (is_digit(next) && take_plain(text) == '-');
}

// The same glance, for a receipt that has lost what stands before its assignment.
bool begins_with_assignment(std::string_view text, std::string_view assignment) {
  return std::ranges::all_of(assignment, [&](char digit) { return take_plain(text) == digit; }) &&
         take_plain(text) == '-';
}

std::string opening() { return "MW" + std::to_string(receipt_version) + '-'; }

// The text ends where its checksum has been met. Without one, `is_whole` stays false.
struct Scanned {
  std::string plain;
  bool is_whole = false;
};

// `lost` is what stood before the text.
Scanned scan(std::string_view& text, std::string lost) {
  Scanned scanned{std::move(lost)};
  std::string& plain = scanned.plain;
  std::size_t fields = 1 + std::ranges::count(plain, '-');
  std::size_t last_hyphen = 0;
  while (fields <= fields_before_mazes + most_assigned_mazes + 1 && plain.size() < longest_receipt) {
    const char next = take_plain(text);
    if (next == 0) break;
    if (next == '-') {
      ++fields;
      last_hyphen = plain.size();
    }
    plain += next;
    if (fields <= fields_before_mazes || plain.size() != last_hyphen + 1 + checksum_length) continue;
    scanned.is_whole = plain.ends_with(to_upper(checksum(std::string_view(plain).substr(0, last_hyphen))));
    if (scanned.is_whole) break;
  }
  return scanned;
}

// Nothing where the text only happens to begin as a receipt does.
std::optional<FoundReceipt> read(const Scanned& scanned) {
  std::string_view rest = std::string_view(scanned.plain).substr(2);
  const int version = parse_whole(take_until(rest, "-")).value_or(0);
  Receipt receipt{std::string(take_until(rest, "-")), unescaped(take_until(rest, "-")), {}};
  const bool looks_like_one = version > 0 && receipt.assignment.size() >= checksum_length / 2 &&
                              receipt.assignment.find_first_not_of(hex_digits) >= checksum_length / 2;
  if (!looks_like_one) return std::nullopt;
  if (version > receipt_version) return FoundReceipt{0, {}, fail(Code::receipt_newer, 0, {version})};
  if (!scanned.is_whole) {
    // Half an ID may well be another student's.
    const bool has_whole_id =
        std::cmp_greater_equal(std::ranges::count(scanned.plain, '-'), fields_before_mazes);
    return FoundReceipt{0, has_whole_id ? receipt.student : "", fail(Code::receipt_damaged)};
  }
  while (rest.size() > checksum_length) {
    Digits& digits = receipt.mazes.emplace_back();
    for (const char character : take_until(rest, "-")) {
      const std::size_t pair = alphabet.find(character) % alphabet.size();
      digits.push_back(pair / digit_base);
      digits.push_back(pair % digit_base);
    }
  }
  return FoundReceipt{0, receipt.student, receipt};
}

}  // namespace

std::string write_receipt(const Receipt& receipt) {
  std::string text = opening() + to_upper(receipt.assignment) + '-' + escaped(receipt.student);
  for (const Digits& digits : receipt.mazes) {
    text += '-';
    for (std::size_t at = 0; at < digits.size(); at += 2) {
      text += alphabet[(digit_base * digits[at]) + (at + 1 < digits.size() ? digits[at + 1] : escape_digit)];
    }
  }
  return text + '-' + to_upper(checksum(text));
}

std::vector<FoundReceipt> find_receipts(std::string_view text, std::string_view assignment) {
  std::vector<FoundReceipt> found;
  int line = 1;
  for (std::size_t at = 0, end_of_last = 0; at + 3 < text.size(); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) ++line;
    if (at < end_of_last) continue;
    const char first = to_upper(text[at]);
    const bool has_opening = first == 'M' && begins_as_receipt(text.substr(at, 32));
    if (!has_opening &&
        !(assignment.starts_with(first) && begins_with_assignment(text.substr(at, 64), assignment))) {
      continue;
    }
    std::string_view rest = text.substr(at);
    Scanned scanned = scan(rest, has_opening ? "" : opening());
    // Another receipt may follow a damaged one, but not within its opening and its assignment.
    if (!scanned.is_whole) {
      rest = text.substr(at);
      for (std::size_t taken = 0; taken <= opening().size(); ++taken) take_plain(rest);
    }
    end_of_last = text.size() - rest.size();
    scanned.is_whole &= has_opening;
    if (auto receipt = read(scanned)) {
      receipt->line = line;
      found.push_back(std::move(*receipt));
    }
  }
  return found;
}

bool holds_piece_of_receipt(std::string_view text) {
  constexpr std::size_t shortest_piece = 6;
  while (!text.empty()) {
    const std::string_view word = take_until(text, " \t\r\n,;:\"'");
    if (word.size() < shortest_piece) continue;
    // Letters with a number after them, as in "output1", are only a name.
    const std::string plain = to_upper(word);
    const bool is_mixed =
        plain.find_first_of(alphabet.substr(10), plain.find_first_of(alphabet.substr(0, 10))) !=
        std::string::npos;
    if (is_mixed && plain.find_first_not_of(std::string(alphabet) + '-') == std::string::npos) return true;
  }
  return false;
}

}  // namespace mazewalk
