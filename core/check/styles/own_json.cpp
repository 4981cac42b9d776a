// What `mazewalk solve --format json` writes. Its cells are 0-based whatever the base.
#include "core/check/styles/list.hpp"

namespace mazewalk::checker {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// Each list of cells in the array that follows `key`.
void read_paths(Output& output, std::size_t key, int depth_of_a_path, std::vector<Answer>& answers) {
  const std::string_view text = output.text();
  const std::span<const Number> numbers = output.numbers();
  std::size_t next = 0;
  int depth = 0;
  for (std::size_t at = text.find('[', key); at < text.size(); ++at) {
    if (text[at] == ']' && --depth == 0) return;
    if (text[at] != '[' || ++depth <= depth_of_a_path) continue;
    while (next < numbers.size() && numbers[next].span.begin < at) ++next;
    output.count_cells(1);
    if (next + 1 >= numbers.size() || output.is_too_long) return;
    const Printed cell = output.cell_at(next, 0);
    const bool begins_path = text[text.find_last_not_of(" \t\n", at - 1)] == '[';
    if (begins_path || answers.empty()) answers.push_back({Form::list, cell.span, {}, Title::path});
    answers.back().cells.push_back(cell);
    answers.back().span.end = cell.span.end;
  }
}

}  // namespace

void read_own_json(Task& task, Output& output, std::vector<Answer>& answers) {
  const std::string_view text = output.text();
  const std::size_t first = text.find("\"rows\"");
  const std::size_t found = text.find("\"found\"", text.find("\"warnings\"", first));
  const std::size_t path = text.find("\"path\"", text.find("\"complete\"", found));
  if (path == nowhere) return;
  const std::size_t paths = text.substr(0, found).rfind("\"paths\"");
  const bool lists_all = paths != nowhere && task.wants_every_path();
  read_paths(output, lists_all ? paths : path, lists_all ? 2 : 1, answers);
  const std::string_view totals = output.between(found, path);
  if (answers.empty() && totals.contains("true")) answers.push_back({Form::denial, output.span_of(totals)});
  output.erase(output.span_of(text.substr(first, text.find('}', path) - first)));
}

}  // namespace mazewalk::checker
