#include "core/check/causes/bugs.hpp"

#include <algorithm>

namespace mazewalk::checker {
namespace {

struct Evidence {
  Task& task;
  const Path& path;
  const Illegal& illegal;

  Cell before() const { return path[illegal.place - 1].cell; }
};

bool is_legal_with(const Evidence& evidence, bool start, bool goal) {
  Task& task = evidence.task;
  Path path = evidence.path;
  if (start) path.insert(path.begin(), {task.maze.start});
  for (const Direction direction : task.options.walk.order) {
    const Cell next = path.back().cell + offset(direction);
    if (!goal || !task.is_goal(next)) continue;
    path.push_back({next});
    goal = false;
  }
  return !goal && !task.find_illegal(path);
}

bool has_dead_ends(const Evidence& evidence) {
  const bool stutters =
      evidence.illegal.fault == Fault::repeat && evidence.before() == evidence.illegal.at.cell;
  const auto is_goal = [&](const Printed& printed) { return evidence.task.is_goal(printed.cell); };
  return !stutters && std::ranges::any_of(evidence.path, is_goal) &&
         is_exploration(evidence.task, evidence.path);
}

// Finding the fault has left the path's cells in the task's set.
bool stops_in_dead_end(const Evidence& evidence) {
  Task& task = evidence.task;
  if (task.find_illegal(evidence.path)->fault != Fault::wrong_end) return false;
  return std::ranges::none_of(task.options.walk.order, [&](Direction direction) {
    const Cell next = evidence.illegal.at.cell + offset(direction);
    return task.maze.is_open(next) && !task.remembers(next);
  });
}

bool passes_the_goal(const Evidence& evidence) {
  const auto goal = std::ranges::find_if(
      evidence.path, [&](const Printed& printed) { return evidence.task.is_goal(printed.cell); });
  return goal != evidence.path.end() && !evidence.task.find_illegal({evidence.path.begin(), goal + 1});
}

struct Bug {
  Remark name;
  bool (*fits)(const Evidence&);
};

// The first that fits is named.
constexpr std::array<Bug, 10> bugs{{
    {Remark::start_left_off, [](const Evidence& e) { return is_legal_with(e, true, false); }},
    {Remark::exit_left_off, [](const Evidence& e) { return is_legal_with(e, false, true); }},
    {Remark::ends_left_off, [](const Evidence& e) { return is_legal_with(e, true, true); }},
    {Remark::passes_exit, passes_the_goal},
    {Remark::never_pops, stops_in_dead_end},
    {Remark::dead_ends_left, has_dead_ends},
    {Remark::entered_twice, [](const Evidence& e) { return e.illegal.fault == Fault::repeat; }},
    {Remark::other_move,
     [](const Evidence& e) {
       return e.illegal.fault == Fault::jump && touches(e.before(), e.illegal.at.cell);
     }},
    {Remark::cells_missing, [](const Evidence& e) { return e.illegal.fault == Fault::jump; }},
    {Remark::walls_ignored, [](const Evidence& e) { return e.illegal.fault == Fault::wall; }},
}};

}  // namespace

bool is_exploration(Task& task, const Path& path) {
  task.forget_cells();
  task.remember(task.maze.start);
  for (const Printed& printed : path) {
    const auto leads_here = [&](Direction direction) {
      return task.remembers(printed.cell - offset(direction));
    };
    if (!task.maze.is_open(printed.cell)) return false;
    if (!task.remembers(printed.cell) && std::ranges::none_of(task.options.walk.order, leads_here))
      return false;
    task.remember(printed.cell);
  }
  return true;
}

std::optional<Note> find_bug(Task& task, const Path& path, const Illegal& illegal) {
  for (const Bug& bug : bugs) {
    if (bug.fits({task, path, illegal})) return Note{bug.name};
  }
  return std::nullopt;
}

}  // namespace mazewalk::checker
