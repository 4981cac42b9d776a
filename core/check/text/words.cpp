#include "core/check/text/words.hpp"

#include "core/base/text.hpp"

namespace mazewalk::checker {
namespace {

// Clockwise from north, as Direction is.
constexpr std::array<std::string_view, 8> direction_words{
    "UP NORTH 上 北",   "NORTHEAST UPRIGHT",  "RIGHT EAST 右 东 東", "SOUTHEAST DOWNRIGHT",
    "DOWN SOUTH 下 南", "SOUTHWEST DOWNLEFT", "LEFT WEST 左 西",     "NORTHWEST UPLEFT"};

constexpr std::uint32_t empty_hash = 2166136261U;

// FNV-1a.
std::uint32_t hash_on(std::uint32_t hash, char c) {
  return (hash ^ static_cast<unsigned char>(c)) * 16777619U;
}

bool is_direction(std::string_view word) {
  if (word.size() == 1) return is_one_of(to_upper(word[0]), "UDLRNESWV");
  return (word.size() == 2 && is_listed(word, "NE SE SW NW")) || direction_called(word);
}

}  // namespace

std::uint32_t hash_of(std::string_view text) {
  std::uint32_t hash = empty_hash;
  for (const char c : text) hash = hash_on(hash, c);
  return hash;
}

std::string_view take_word(std::string_view& text) {
  std::size_t length = 0;
  while (length < text.size() && is_letter(text[length])) ++length;
  if (length == 0) return take_character(text);
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

// Arrows and boxes begin with the byte E2, and Chinese punctuation with E3 80.
bool is_word(std::string_view word) {
  if (is_ascii(word[0])) return is_letter(word[0]);
  return word[0] != '\xE2' && word[0] != '\xC2' && !word.starts_with("\xE3\x80");
}

std::uint32_t wording_of(std::string_view text) {
  std::uint32_t hash = empty_hash;
  while (!text.empty()) {
    const std::string_view word = take_word(text);
    if (!is_word(word) || is_direction(word)) continue;
    for (const char c : word) hash = hash_on(hash, to_upper(c));
  }
  return hash - empty_hash;
}

bool mentions(std::string_view text, std::string_view stems) {
  constexpr std::size_t longest_sentence = 300;
  const std::string upper = ' ' + to_upper(text.substr(0, longest_sentence)) + ' ';
  while (!stems.empty()) {
    std::string_view stem = take_until(stems, " ");
    const bool is_whole = stem.ends_with('.');
    if (is_whole) stem.remove_suffix(1);
    for (std::size_t at = 0; (at = upper.find(stem, at + 1)) != std::string::npos;) {
      const bool begins = !is_letter(stem[0]) || !is_letter(upper[at - 1]);
      if (begins && !(is_whole && is_letter(upper[at + stem.size()]))) return true;
    }
  }
  return false;
}

std::optional<Direction> direction_called(std::string_view word) {
  if (word.size() < 2 || word.size() > 9 || (is_ascii(word[0]) && !is_one_of(to_upper(word[0]), "UDLRNESW")))
    return std::nullopt;
  const std::string upper = to_upper(word);
  for (std::size_t i = 0; i < direction_words.size(); ++i) {
    if (is_listed(upper, direction_words[i])) return static_cast<Direction>(i);
  }
  return std::nullopt;
}

bool is_plain(std::uint32_t wording) {
  constexpr std::array plain{
      "", "Step", "第步", "x y", "row col", "row column", "Step row column", "第行第列", "第步第行第列"};
  return std::ranges::any_of(plain, [&](const char* words) { return wording_of(words) == wording; });
}

bool names_a_path(std::string_view text) {
  return mentions(text, "PATH ROUTE WAY. WAYS. SOLUTION ANSWER RESULT 路 解 答案 结果");
}

bool is_negative(std::string_view text) {
  return mentions(text,
                  "NO. NOT. 'T. CANNOT CANT. DOESNT NEVER FAIL UNABLE UNSOLV UNREACH IMPOSSIBLE TRAPPED "
                  "没 无 不 未 失败 沒 無");
}

bool is_crash(std::string_view line) {
  return mentions(line, "SEGMENTATION TRACEBACK EXCEPTION ABORTED KILLED PANIC OVERFLOW 段错误 溢出");
}

Role role_in(std::string_view label) {
  if (mentions(label, "POP DEQUEUE BACK RETREAT 出栈 退栈 弹出 弹栈 出队 回溯 回退 退回")) return Role::pop;
  if (mentions(label, "PUSH ENQUEUE 进栈 入栈 压栈 压入 入队 进队")) return Role::push;
  const bool visits =
      mentions(label, "VISIT EXPLOR EXPAND TRY TRIED LOOK CHECK ENTERI ENTERE 访问 遍历 探索 尝试 试探 进入");
  return visits ? Role::visit : Role::none;
}

}  // namespace mazewalk::checker
