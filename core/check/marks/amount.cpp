// A path's length, or the number of paths.
#include "core/check/marks/marks.hpp"

namespace mazewalk::checker {
namespace {

Marking marking_of(const Answer& amount, int right, std::uint32_t step, Remark note) {
  if (amount.number == right) return {.accepted = true};
  return {.outcome = Outcome::wrong_number,
          .difference = Difference{0, step},
          .notes = {{note, amount.number, right}}};
}

Result<Marking> mark_count(const Task& task, const Answer& amount) {
  WalkOptions options = task.options.walk;
  options.search = &AllPathsSearch::traits;
  const auto walk = forward_walk(task.maze, options);
  walk->seek(unbounded);
  if (walk->hit_limit()) return task.over_budget();
  return marking_of(amount, static_cast<int>(walk->tally().paths), walk->tally().steps, Remark::wrong_count);
}

Result<Marking> mark_length(Task& task, const Answer& amount) {
  const Accept accept = task.options.accept;
  const Solution& solution = task.solution();
  if (solution.is_cut_short) return task.over_budget();
  if (solution.path.empty()) return marking_of(amount, 0, solution.step, Remark::length_of_no_path);
  const int own = task.wants_every_path() ? task.shortest() : solution.moves;
  const int ends = amount.counts_cells ? 1 : 0;
  const bool is_shortest = accept >= Accept::shortest && amount.number - task.shortest() >= 0 &&
                           amount.number - task.shortest() <= 1;
  const int right = accept == Accept::shortest || is_shortest ? task.shortest() : own;
  Marking marking = marking_of(amount, right + ends, solution.step, Remark::wrong_length);
  // Courses disagree about whether a length counts moves or cells, and programs about what to call them.
  if (amount.number == right + 1 - ends) {
    marking.notes = {{ends == 0 ? Remark::counts_cells : Remark::counts_moves, amount.number, right + ends}};
    marking.accepted = accept != Accept::exact;
  }
  // Whether some path has just this length is too hard a question to ask of a large maze.
  if (!marking.accepted && accept == Accept::any && amount.number > task.shortest())
    return fail(Code::unclear_length, 0, {amount.number});
  return marking;
}

}  // namespace

Result<Marking> mark_amount(Task& task, const Answer& amount) {
  return task.options.question == Question::count ? mark_count(task, amount) : mark_length(task, amount);
}

}  // namespace mazewalk::checker
