#include "core/check/choose/candidates.hpp"

#include <algorithm>

#include "core/check/causes/bugs.hpp"

namespace mazewalk::checker {
namespace {

// Numbers in chatter line up by chance, but seldom move from cell to cell and from an end.
bool is_plausible(const Candidate& path, const Path& cells) {
  if (!path.is_list() || path.fit.is_legal || path.answer.title == Title::answer ||
      (path.explores && cells.size() > 3))
    return true;
  std::size_t links = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) links += touches(cells[i - 1].cell, cells[i].cell) ? 1 : 0;
  const Fit& fit = path.fit;
  const bool is_anchored =
      fit.has_start || fit.has_goal || (fit.walls == 0 && (cells.size() > 3 || fit.doubts <= 2));
  return is_anchored && (links * 2 >= cells.size() || cells.size() == 1);
}

// "down to (2,1)" is both a direction and a cell, and three numbers may be a triple or a row of a grid.
int rank_of(const Candidate& path) {
  if (path.is_list()) return path.fit.is_whole() ? 3 : 1;
  return path.fit.is_legal ? 2 : 0;
}

// What an output holds, which decides what is set aside.
struct Company {
  Company(const Candidates& paths) {
    for (const Candidate& path : paths) {
      const bool is_claim = path.fit.is_whole() && !path.explores;
      has_legal |= path.fit.is_legal;
      has_claim |= is_claim;
      has_listed_claim |= is_claim && !path.is_grid();
      has_titled |= path.is_titled();
      has_long_list |= path.is_list() && path.answer.cells.size() > 3;
      lists += path.is_list() ? 1 : 0;
      if (path.fit.is_legal && heading == 0) heading = path.answer.heading;
      has_more_than_grids |= !path.is_grid();
    }
  }

  bool has_legal = false;
  bool has_claim = false;  // a walk from end to end that is meant as a path, be it right or wrong
  bool has_listed_claim = false;
  bool has_titled = false;
  bool has_long_list = false;
  bool has_more_than_grids = false;
  int lists = 0;
  std::uint32_t heading = 0;  // of the first legal path
};

bool is_set_aside(Task& task, const Candidate& path, const Company& company,
                  const std::optional<Answer>& log) {
  // Where the start is next to the exit, the maze alone shows a path.
  if (path.fit.is_legal)
    return path.is_grid() && path.answer.cells.size() <= 2 && (company.has_more_than_grids || log);
  if (path.is_grid()) {
    if (path.fit.is_whole() && !path.explores && (task.wants_every_path() || path.fit.walls > 0))
      return false;
    // Where there is no path, the marks can only be of what was tried.
    return log || company.has_long_list || company.has_legal ||
           (path.fit.walls == 0 && !path.fit.has_goal && task.shortest() < 0);
  }
  if (path.explores && !path.is_titled() && (company.has_legal || company.has_titled)) return true;
  const bool is_one_of_many = task.wants_every_path() && path.is_titled() && company.heading != 0 &&
                              path.answer.heading == company.heading;
  if (path.fit.is_whole() || is_one_of_many) return false;
  if (log && (!path.is_list() || path.answer.span.begin < log->span.end || path.answer.title == Title::log))
    return true;
  // A list that falls short is still a claim beside a picture that may be right, unless it is one of a
  // series.
  const bool stands_alone =
      company.lists == 1 && (path.is_titled() || (path.fit.has_start && path.answer.cells.size() > 3));
  const bool is_nearly_whole = path.is_list() && (stands_alone || (path.is_titled() && path.fit.doubts <= 2));
  return company.has_listed_claim || (company.has_claim && !is_nearly_whole);
}

}  // namespace

Candidates plausible_paths(Task& task, std::vector<Answer> answers) {
  std::ranges::stable_sort(answers, {}, [](const Answer& answer) { return answer.span.begin; });
  Candidates paths;
  for (Answer& answer : answers) {
    const Fit fit = best_fit(task, answer);
    const Path cells = undone(task, fit.habits, answer);
    Candidate path{std::move(answer), fit};
    path.explores =
        !fit.is_legal && task.find_illegal(cells)->fault != Fault::wrong_end && is_exploration(task, cells);
    if (!is_plausible(path, cells)) continue;
    const bool clashes = !paths.empty() && paths.back().is_list() != path.is_list() &&
                         paths.back().answer.span.overlaps(path.answer.span);
    if (clashes && rank_of(path) <= rank_of(paths.back())) continue;
    if (clashes) paths.pop_back();
    paths.push_back(std::move(path));
  }
  return paths;
}

void keep_claims(Task& task, Candidates& paths, const std::optional<Answer>& log) {
  const Company company(paths);
  std::erase_if(paths, [&](const Candidate& path) { return is_set_aside(task, path, company, log); });
  const auto stands_for_itself = [&](const Candidate& path) {
    return path.fit.is_whole() || (task.wants_every_path() && path.fit.doubts <= 2);
  };
  if (paths.empty() || std::ranges::any_of(paths, stands_for_itself)) return;
  // Of walks that never arrive, the longest stands for all.
  Candidate longest = std::move(*std::ranges::max_element(paths, {}, [](const Candidate& path) {
    return std::pair(path.is_titled(), path.answer.cells.size());
  }));
  paths.assign(1, longest);
}

}  // namespace mazewalk::checker
