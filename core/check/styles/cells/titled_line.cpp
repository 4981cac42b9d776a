// Cells straight after "Path:" are the program's answer even if they form no walk, as in "Path: (8,8)".
#include "core/base/text.hpp"
#include "core/check/styles/list.hpp"
#include "core/check/text/words.hpp"

namespace mazewalk::checker {

void read_titled_line(Task& task, Output& output, std::vector<Answer>& answers) {
  const std::span<const Number> numbers = output.numbers();
  std::vector<bool> has_list(output.lines() + 1);
  for (const Answer& answer : answers) {
    const bool moves = answer.cells.size() > 1 && answer.cells.front().cell != answer.cells.back().cell;
    if (answer.form == Form::list && moves) has_list[answer.cells.front().line] = true;
  }
  std::optional<Answer> last;
  for (std::size_t first = 0, end = 0; first < numbers.size(); first = end) {
    const int line = numbers[first].line;
    Path cells;
    for (; end < numbers.size() && numbers[end].line == line; ++end) {
      if (!has_list[line] && numbers[end].opens_bracket && numbers[end].joint != 0)
        cells.push_back(output.cell_at(end, task.options.base));
    }
    // Two cells may only say where the path leads from and to.
    if (cells.empty() || cells.size() == 2 || !numbers[first].opens_bracket) continue;
    std::string_view heading =
        trim(output.between(output.span_of(output.line(line)).begin, cells.front().span.begin));
    if (heading.ends_with('[')) heading = trim(heading.substr(0, heading.size() - 1));
    const bool is_title = heading.ends_with(':') && names_a_path(heading) && !is_negative(heading) &&
                          !mentions(heading, "FOUND START END. ENDS EXIT FROM 找到 入口 出口 起点 终点");
    if (!is_title || (line < output.lines() && has_list[line + 1])) continue;
    const Span span{cells.front().span.begin, cells.back().span.end};
    last = {Form::list, span, std::move(cells), Title::answer};
  }
  if (!last) return;
  std::erase_if(answers, [&](const Answer& answer) {
    return answer.form == Form::list && answer.span.begin == last->span.begin;
  });
  answers.push_back(std::move(*last));
}

}  // namespace mazewalk::checker
