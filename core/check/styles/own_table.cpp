// What `mazewalk solve --format table` writes, with any separator that a spreadsheet may have saved it with.
#include "core/base/text.hpp"
#include "core/check/styles/list.hpp"
#include "core/check/text/words.hpp"

namespace mazewalk::checker {
namespace {

std::string_view take_column(std::string_view& row) {
  std::string_view field = trim(take_until(row, ",;\t"));
  if (field.size() >= 2 && field.front() == '"') field = field.substr(1, field.size() - 2);
  return field;
}

std::optional<int> take_number(std::string_view& row) {
  const std::string_view field = take_column(row);
  if (!field.starts_with('-')) return parse_whole(field);
  return parse_whole(field.substr(1)).transform([](int size) { return -size; });
}

bool is_header(std::string_view row) {
  return take_column(row) == "step" && take_column(row) == "kind" && take_column(row) == "row";
}

}  // namespace

void read_own_table(Task& task, Output& output, std::vector<Answer>& answers) {
  int header = 1;
  while (header <= output.lines() && !is_header(output.line(header))) ++header;
  if (header > output.lines()) return;
  Answer log{.form = Form::log, .span = output.span_of(output.line(header)), .is_transcript = true};
  for (int line = header + 1; line <= output.lines() && !output.is_too_long; ++line) {
    std::string_view rest = output.line(line);
    const Span span = output.span_of(rest);
    if (!take_number(rest)) break;
    log.span.end = span.end;
    const std::string_view kind = take_column(rest);
    const std::optional<int> row = take_number(rest);
    const std::optional<int> col = take_number(rest);
    if (!row || !col || kind == "found") continue;
    const Role role = kind == "blocked" ? Role::none : kind == "pop" ? Role::pop : Role::push;
    const int base = task.options.base;
    log.cells.push_back({{*row - base, *col - base}, {}, line, span, hash_of(kind), role});
    output.is_too_long = log.cells.size() > most_cells;
  }
  output.erase(log.span);
  if (!log.cells.empty()) answers.push_back(std::move(log));
}

}  // namespace mazewalk::checker
