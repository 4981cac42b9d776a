// A length or a count. Any output is full of numbers, so they are read only when one is asked for.
#include "core/base/text.hpp"
#include "core/check/styles/list.hpp"
#include "core/check/text/words.hpp"

namespace mazewalk::checker {
namespace {

// From the least sure. Only the surest numbers of an output are kept.
enum class Sureness : std::uint8_t { none, alone_on_its_line, called_the_answer, named };

// The text on both sides of a number, as far as the next number or comma.
struct Around {
  std::string_view before;
  std::string_view after;
  bool is_alone;
};

Around around(Output& output, std::size_t index) {
  const std::span<const Number> numbers = output.numbers();
  const Number& number = numbers[index];
  const Span line = output.span_of(output.line(number.line));
  const std::uint32_t begin = std::max(line.begin, index > 0 ? numbers[index - 1].span.end : 0);
  const std::uint32_t end =
      std::min(line.end, index + 1 < numbers.size() ? numbers[index + 1].span.begin : line.end);
  std::string_view before = output.between(begin, number.span.begin);
  // In "path from (1,1) to (8,8) is 14" and "Case 1: 14", the words that name it stand before other numbers.
  const bool is_named_earlier =
      end == line.end && is_listed(trim(before.substr(before.starts_with(')') ? 1 : 0)), "is : = 是 为");
  std::string_view after = output.between(number.span.end, end);
  const bool is_alone = begin == line.begin && end == line.end && trim(before).empty() && trim(after).empty();
  before = is_named_earlier ? output.between(line.begin, number.span.begin)
                            : before.substr(before.find_last_of(",;") + 1);
  return {before, take_until(after, ",;("), is_alone};
}

// Part of a cell or of a decimal, or the number in "Path 2:" and "第2条".
bool is_no_amount(Output& output, std::size_t index, const Around& text) {
  const std::span<const Number> numbers = output.numbers();
  const auto joins_next = [&](std::size_t at) {
    if (at + 1 >= numbers.size() || numbers[at + 1].line != numbers[at].line) return false;
    const std::string_view gap = trim(output.between(numbers[at].span.end, numbers[at + 1].span.begin));
    const bool is_label = gap == ":" && output.text()[numbers[at + 1].span.begin - 1] == ' ';
    return gap.size() <= 1 && !gap.starts_with('(') && !is_label;
  };
  const std::string_view before = trim(text.before);
  const bool is_ordinal =
      before.ends_with("第") || before.ends_with('#') || trim(text.after).starts_with(':');
  return is_ordinal || joins_next(index) || (index > 0 && joins_next(index - 1));
}

Sureness sureness_of(const Around& text, Question question) {
  if (text.is_alone) return Sureness::alone_on_its_line;
  const std::string words = std::string(text.before) + ' ' + std::string(text.after);
  if (mentions(words, "VISIT EXPLOR EXPAND PUSH POP TIME SECOND MS. 访问 探索 栈 时 秒"))
    return Sureness::none;
  const bool is_length = mentions(words, "LEN STEP MOVE DIST COST CELLS LONG. ESCAPE 长 步 距离 格");
  const bool is_count = mentions(words, "PATHS ROUTES WAYS SOLUTIONS COUNT 条 种 数");
  if (question == Question::length ? is_length : is_count && !is_length) return Sureness::named;
  const bool is_answer = mentions(words, "ANS RESULT OUTPUT CASE TOTAL PATH SOLUTION 答案 结果 输出 共 路");
  return is_answer && !is_length && !is_count ? Sureness::called_the_answer : Sureness::none;
}

}  // namespace

void read_amounts(Task& task, Output& output, std::vector<Answer>& answers) {
  const Question question = task.options.question;
  if (question != Question::length && question != Question::count) return;
  std::vector<Answer> amounts;
  Sureness best = Sureness::alone_on_its_line;
  for (std::size_t index = 0; index < output.numbers().size(); ++index) {
    const Number& number = output.numbers()[index];
    const Around text = around(output, index);
    if (number.value < 0 || is_no_amount(output, index, text)) continue;
    const Sureness sureness = sureness_of(text, question);
    if (sureness < best) continue;
    if (sureness > best) amounts.clear();
    best = sureness;
    const std::string_view units = "CELLS SQUARES NODES POINTS 格 点";
    const bool of_cells = mentions(text.after, units) || mentions(text.before, units);
    amounts.push_back(
        {.form = Form::number, .span = number.span, .number = number.value, .counts_cells = of_cells});
  }
  answers.insert(answers.end(), amounts.begin(), amounts.end());
}

}  // namespace mazewalk::checker
