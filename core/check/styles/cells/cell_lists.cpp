// Lists of cells or of triples, in any punctuation, on one line or on many.
#include <algorithm>

#include "core/check/causes/habits.hpp"
#include "core/check/styles/cells/tidy_run.hpp"
#include "core/check/styles/list.hpp"
#include "core/check/text/words.hpp"

namespace mazewalk::checker {
namespace {

// Where two runs read the same numbers, the likelier has them.
std::vector<Run> share_out(const std::vector<Run>& runs, RunTidier& tidier, std::vector<bool>& is_taken) {
  std::vector<Run> kept;
  for (Run run : runs) {
    const auto is_free = [&](std::size_t at) { return !is_taken[at] && !is_taken[at + 1]; };
    if (!is_free(run.first)) run.first += run.stride;
    if (run.first < run.last && !is_free(run.last)) run.last -= run.stride;
    const auto taken = [&](std::size_t at) { return is_taken.begin() + static_cast<std::ptrdiff_t>(at); };
    if (run.size() < 2 || std::find(taken(run.first), taken(run.last + 2), true) != taken(run.last + 2))
      continue;
    tidier.trim(run);
    std::fill(taken(run.first), taken(run.last + 2), true);
    kept.push_back(run);
  }
  std::ranges::stable_sort(kept, {}, &Run::first);
  return kept;
}

// A message, or a page's heading, may fall in the middle of a list.
bool resumes(const Run& before, const Run& run, std::span<const Number> numbers, RunTidier& tidier) {
  const Cell last = tidier.cell_at(before.last).cell;
  const bool is_alike = before.stride == run.stride &&
                        numbers[before.first].joint == numbers[run.first].joint &&
                        numbers[before.last - 1].words == numbers[run.last - 1].words;
  return is_alike && run.first - before.last <= run.stride + 2 && !tidier.is_end(before, last) &&
         touches(last, tidier.cell_at(run.first).cell);
}

// Rows of a table of 0 and 1 are pairs of numbers too, but they name the same few cells over and over.
bool is_varied(Task& task, const Run& run, const Path& cells) {
  task.forget_cells();
  std::size_t different = 0;
  for (const Printed& printed : cells) {
    const Cell cell = undone(task, run.habits, printed.cell);
    different += task.remembers(cell) ? 0 : 1;
    if (task.maze.contains(cell)) task.remember(cell);
  }
  return different * 2 > cells.size() || different > 9;
}

void add_lists(Task& task, RunTidier& tidier, const Run& run, Path cells, std::span<const Number> numbers,
               std::vector<Answer>& answers) {
  const bool is_bare = !numbers[run.last].opens_bracket;
  const bool is_flat = is_bare && run.stride == 2 && numbers[run.first + 1].joint == numbers[run.first].joint;
  for (Path& path : tidier.split(run, std::move(cells))) {
    const bool joins_the_ends = tidier.is_end(run, path.front().cell) && tidier.is_end(run, path.back().cell);
    if (is_bare && (!is_varied(task, run, path) || (path.size() < 3 && !joins_the_ends))) continue;
    const Span span{path.front().span.begin, path.back().span.end};
    const Title title = tidier.title_of(path);
    const std::uint32_t heading = wording_of(tidier.heading_of(path));
    Answer list{Form::list, span, std::move(path), title, heading};
    // Where nothing shows which numbers are pairs, only a near fit shows that they are cells at all.
    if (!is_flat || best_fit(task, list).doubts <= 2) answers.push_back(std::move(list));
  }
}

// One cell is a path where the start is the exit, and all that there is of one where it stands alone.
void add_lone_cell(Task& task, Output& output, std::vector<Answer>& answers) {
  const std::span<const Number> numbers = output.numbers();
  for (std::size_t at = numbers.size(); at-- > 0;) {
    if (numbers[at].joint == 0) continue;
    const Printed cell = output.cell_at(at, task.options.base);
    const bool is_alone =
        numbers.size() <= 3 && numbers[at].joint != bare_joint && wording_of(output.line(cell.line)) == 0;
    const bool is_first_in_line = at == 0 || numbers[at - 1].line != cell.line;
    if (!is_first_in_line || cell.cell != task.maze.start || !(is_alone || task.is_goal(cell.cell))) continue;
    answers.push_back({Form::list, cell.span, {cell}});
    return;
  }
}

}  // namespace

void read_cell_lists(Task& task, Output& output, std::vector<Answer>& answers) {
  const std::span<const Number> numbers = output.numbers();
  if (output.is_too_long) return;
  RunTidier tidier(task, output);
  std::vector<bool> is_taken(numbers.size());
  const std::vector<Run> runs = share_out(find_runs(task, numbers), tidier, is_taken);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const Run& first = runs[i];
    Path cells = tidier.cells_of(first);
    while (i + 1 < runs.size() && resumes(runs[i], runs[i + 1], numbers, tidier)) {
      const Path more = tidier.cells_of(runs[++i]);
      cells.insert(cells.end(), more.begin(), more.end());
    }
    output.count_cells(cells.size());
    if (output.is_too_long) return;
    const std::optional<std::size_t> before = tidier.end_beside(first, true);
    const std::optional<std::size_t> after = tidier.end_beside(runs[i], false);
    if (before && !is_taken[*before]) cells.insert(cells.begin(), tidier.cell_at(*before));
    if (after && !is_taken[*after]) cells.push_back(tidier.cell_at(*after));
    add_lists(task, tidier, first, std::move(cells), numbers, answers);
  }
  if (runs.empty() || task.is_goal(task.maze.start)) add_lone_cell(task, output, answers);
}

}  // namespace mazewalk::checker
