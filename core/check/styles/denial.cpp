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
                   "NOTPOSSIBLE TRAPPED 失败 无 没有 否 不存在");
}

bool is_about_a_path(std::string_view text) {
  return mentions(text,
                  "PATH ROUTE WAY. SOLUTION SOLV UNSOLV EXIT REACH UNREACH ESCAPE GOAL DESTINATION TRAVERS "
                  "路 解 出口 终点 到达 走出 不出 不通 可达 连通");
}

// Legends, questions, files, a dead end on the way, and the end of a list of paths.
bool is_about_something_else(std::string_view line) {
  return mentions(
      line,
      "FILE DIRECTORY COMMAND MODULE SPECIFIED DEFINED DECLARED ATTRIBUTE CLASS PROCESS CODE. KEY. "
      "IF. WHETHER MEANS MORE. OTHER. HERE. BACKTRACK .C: .CPP .PY .JAVA .TXT .EXE ? "
      "文件 命令 指定 解析 进程 任意键 表示 代表 如果 若 是否 更多 其他 其它 回溯 退回");
}

bool is_crash(std::string_view line) {
  return mentions(line, "SEGMENTATION TRACEBACK EXCEPTION ABORTED KILLED PANIC OVERFLOW 段错误 溢出");
}

bool clause_denies(std::string_view clause) {
  if (!is_about_a_path(clause)) return false;
  const std::size_t colon = clause.find_last_of(":=");
  if (colon != std::string_view::npos && is_empty_value(clause.substr(colon + 1))) return true;
  const std::string essence = essence_of(clause);
  const std::size_t zero = std::min(essence.find("0PATH"), essence.find("0条"));
  if (zero != std::string::npos) return zero == 0 || !is_digit(essence[zero - 1]);
  return is_negative(clause);
}

bool denies(std::string_view line) {
  if (is_empty_value(line)) return true;
  for (std::string_view rest = line; !rest.empty();) {
    if (clause_denies(take_until(rest, ",;"))) return !is_about_something_else(line);
  }
  return false;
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

// Only the last denial counts, and none that a crash follows.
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
    if (is_own || (denies(line) && !names_an_inner_cell(task, output, number))) {
      answers.push_back({Form::denial, output.span_of(line)});
      return;
    }
    if (is_crash(line)) return;
  }
}

}  // namespace mazewalk::checker
