// A line that says there is no path. It has no structure to go by, so it must be plainly about the path:
// "command not found" is not an answer.
#include "core/base/text.hpp"
#include "core/check/causes/habits.hpp"
#include "core/check/styles/list.hpp"
#include "core/check/text/words.hpp"

namespace mazewalk::checker {
namespace {

constexpr std::size_t longest_denial = 200;

// In capitals, without spaces and without what ends a sentence.
std::string essence_of(std::string_view text) {
  std::string essence;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    if (!is_one_of(character[0], " \t.!\"'") && character != "。") essence += to_upper(character);
  }
  return essence;
}

bool is_empty_value(std::string_view text) {
  return is_listed(essence_of(text),
                   "FALSE NONE NULL NIL NOTHING -1 [] () {} NO FAIL FAILED FAILURE IMPOSSIBLE NOTFOUND "
                   "NOTPOSSIBLE 失败 查找失败 搜索失败 找不到 未找到 无 没有 否 不存在");
}

bool is_about_a_path(std::string_view text) {
  return mentions(
      text,
      "PATH ROUTE WAY. SOLUTION SOLV UNSOLV EXIT REACH UNREACH ESCAPE GOAL DESTINATION TRAVERS TRAPPED "
      "路 解 出口 终点 到达 走出 不出 不通 可达 连通");
}

// Legends, questions, files, a dead end on the way, and the end of a list of paths.
bool is_about_something_else(std::string_view line) {
  return mentions(
      line,
      "FILE DIRECTORY COMMAND MODULE SPECIFIED DEFINED DECLARED ATTRIBUTE CLASS PROCESS CODE. KEY. "
      "IF. WHETHER MEANS MORE. OTHER. HERE. BACKTRACK .C: .CPP .PY .JAVA .TXT .EXE "
      "文件 命令 指定 解析 进程 任意键 表示 代表 如果 若 是否 更多 其他 其它 回溯 退回");
}

bool clause_denies(std::string_view clause) {
  const std::size_t colon = clause.find_last_of(":=?");
  if (colon != std::string_view::npos && is_empty_value(clause.substr(colon + 1))) return true;
  const std::string essence = essence_of(clause);
  const std::size_t zero = std::min(essence.find("0PATH"), essence.find("0条"));
  if (zero != std::string::npos) return zero == 0 || !is_digit(essence[zero - 1]);
  return is_negative(clause) && !clause.ends_with('?');
}

// The comma in "(1,1)" ends no clause.
std::string_view take_clause(std::string_view& text) {
  std::size_t length = 0;
  for (; length < text.size(); ++length) {
    const bool follows_digit = length > 0 && is_digit(text[length - 1]);
    if ((is_one_of(text[length], ",;.!") && !follows_digit) || text.substr(length).starts_with("。")) break;
  }
  const std::string_view clause = text.substr(0, length);
  text.remove_prefix(std::min(length + 1, text.size()));
  return clause;
}

enum class Claim : std::uint8_t { none, no_path, success };

// In "No errors. Path found." the "no" is about something else.
Claim claim_of(std::string_view line) {
  if (is_empty_value(line)) return Claim::no_path;
  Claim claim = Claim::none;
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view clause = take_clause(rest);
    if (clause.empty() || !is_about_a_path(clause)) continue;
    if (clause_denies(clause)) {
      claim = Claim::no_path;
    } else if (mentions(clause, "FOUND SOLVED SUCCESS REACHED ESCAPED EXISTS 找到 成功 到达 走出")) {
      return Claim::success;
    }
  }
  return claim == Claim::no_path && is_about_something_else(line) ? Claim::none : claim;
}

// "No way on from (2,3)" is about one dead end.
bool names_an_inner_cell(const Task& task, Output& output, int line) {
  const std::span<const Number> numbers = output.numbers();
  std::size_t at = std::ranges::lower_bound(numbers, line, {}, &Number::line) - numbers.begin();
  for (; at + 1 < numbers.size() && numbers[at + 1].line == line; at += 2) {
    const Cell printed = output.cell_at(at, task.options.base).cell;
    const auto is_an_end = [&](Habits habits) {
      const Cell cell = undone(task, habits, printed);
      return cell == task.maze.start || cell == task.maze.exit;
    };
    const bool is_cell = numbers[at].joint != 0 && numbers[at].words == 0;
    if (is_cell && std::ranges::none_of(habits_of(Form::log), is_an_end)) return true;
  }
  return false;
}

}  // namespace

// Only the last denial counts, and none that a crash or a claim of success follows.
void read_denial(Task& task, Output& output, std::vector<Answer>& answers) {
  constexpr int most_lines = 2000;
  const std::string own_words = essence_of(task.options.no_path);
  int lines_read = 0;
  for (int number = output.lines(); number > 0 && lines_read < most_lines; --number) {
    const std::string_view line = trim(output.line(number));
    if (line.empty() || output.has_erasures(number) ||
        line.size() > longest_denial + task.options.no_path.size())
      continue;
    ++lines_read;
    // A short mark such as "0" or "NO" could be part of anything, so it must be the whole line.
    const std::string essence = own_words.empty() ? "" : essence_of(line);
    const bool is_own =
        !own_words.empty() && (own_words.size() > 4 ? essence.contains(own_words) : essence == own_words);
    const Claim claim = claim_of(line);
    if (is_own || (claim == Claim::no_path && !names_an_inner_cell(task, output, number))) {
      // A function that prints its path and returns nothing may have that printed too.
      const bool is_nothing = !is_own && is_listed(essence_of(line), "NONE NULL NIL");
      answers.push_back({Form::denial, output.span_of(line), {}, is_nothing ? Title::other : Title::none});
      return;
    }
    if (claim == Claim::success || is_crash(line)) return;
  }
}

}  // namespace mazewalk::checker
