#include "core/check/styles/cells/runs.hpp"

#include <algorithm>
#include <tuple>

#include "core/check/causes/habits.hpp"

namespace mazewalk::checker {
namespace {

// Room for a date and a time beside each cell.
constexpr std::size_t widest_stride = 9;

bool goes_on(std::span<const Number> numbers, const Run& run) {
  const std::size_t next = run.last + run.stride;
  if (next + 1 >= numbers.size() || numbers[next].joint != numbers[run.first].joint) return false;
  for (std::size_t i = 1; i < run.stride; ++i) {
    if (numbers[run.last + i].words != numbers[run.first + i].words) return false;
  }
  return true;
}

// Moves count for most. Lying on open cells, and from end to end, decides between runs that both move.
void score(const Task& task, std::span<const Number> numbers, const std::vector<Habits>& all_habits,
           Run& run) {
  const int base = task.options.base;
  const auto cell = [&](std::size_t at) {
    return Cell{numbers[at].value - base, numbers[at + 1].value - base};
  };
  std::size_t moves = 0;
  for (std::size_t at = run.first; at < run.last; at += run.stride) {
    if (touches(cell(at), cell(at + run.stride)))
      moves += task.is_move(cell(at), cell(at + run.stride)) ? 3 : 2;
  }
  if (moves == 0 && run.size() < 3) return;
  for (const Habits habits : all_habits) {
    std::size_t open = 0;
    for (std::size_t at = run.first; at <= run.last; at += run.stride) {
      open += task.maze.is_open(undone(task, habits, cell(at))) ? 1 : 0;
    }
    if (moves < run.size() - 1 && open * 2 < run.size()) continue;
    for (const std::size_t at : {run.first, run.last}) {
      const Cell end = undone(task, habits, cell(at));
      if (end == task.maze.start || task.is_goal(end)) open += 3;
    }
    if (numbers[run.first].opens_bracket && numbers[run.last].opens_bracket) open += run.size();
    if (moves + open <= run.score) continue;
    run.score = moves + open;
    run.habits = habits;
  }
}

}  // namespace

std::vector<Run> find_runs(const Task& task, std::span<const Number> numbers) {
  const std::vector<Habits> all_habits = habits_of(Form::log);
  std::vector<Run> runs;
  for (std::size_t stride = 2; stride <= widest_stride; ++stride) {
    for (std::size_t phase = 0; phase < stride; ++phase) {
      for (std::size_t at = phase; at + 1 < numbers.size();) {
        Run run{at, at, stride};
        while (numbers[at].joint != 0 && goes_on(numbers, run)) run.last += stride;
        // The last cell of one run may be the first of the next.
        at = std::max(run.last, at + stride);
        // Any two pairs have "the same" words between them, so two count only with no words at all.
        const bool is_chance = run.size() == 2 && (stride > 3 || numbers[run.last - 1].words > 1 ||
                                                   numbers[run.first + 1].words > 1);
        if (run.size() > 1 && !is_chance) score(task, numbers, all_habits, run);
        if (run.score > 0) runs.push_back(run);
      }
    }
  }
  // Of two that are as likely, the one with the shorter stride comes first, and then the earlier.
  std::ranges::stable_sort(runs, {}, [](const Run& run) {
    return std::tuple(-static_cast<std::int64_t>(run.score), run.stride, run.first);
  });
  return runs;
}

}  // namespace mazewalk::checker
