#include "core/trace/steps.hpp"

#include <bitset>
#include <ranges>

namespace mazewalk::trace {
namespace {

class StepWriter {
 public:
  StepWriter(const Trace& trace, const Roles& roles)
      : trace_(trace),
        track_(roles.track),
        maze_(*roles.maze),
        is_reached_(maze_.walls.size()),
        tried_from_(maze_.walls.size()) {}

  Walked write() {
    for (const Deed& deed : track_.deeds) {
      if (deed.cell == maze_.exit && walked_.arrives == never) arrive(deed);
      if (deed.kind == Deed::Kind::push) push(deed);
      if (deed.kind == Deed::Kind::pop) add(Did::pop, deed);
      if (deed.kind == Deed::Kind::look) look(deed);
      if (deed.kind == Deed::Kind::mark) mark(deed);
    }
    sort_directions();
    return std::move(walked_);
  }

 private:
  void add(Did did, const Deed& deed) {
    walked_.steps.push_back({did, deed.time, deed.cell, deed.entry});
    walked_.entries_left += did == Did::push ? 1 : did == Did::pop ? -1 : 0;
  }

  bool follows(Did did, Cell cell) const {
    return !walked_.steps.empty() && walked_.steps.back().did == did && walked_.steps.back().cell == cell;
  }

  void note_direction(int from, Cell cell) {
    if (from < 0 || !maze_.contains(track_.entries[from].cell)) return;
    const Cell origin = track_.entries[from].cell;
    const auto way = std::ranges::find(direction_offsets, cell - origin) - direction_offsets.begin();
    if (way == std::ssize(direction_offsets)) return;
    if (!walked_.tries(static_cast<Direction>(way))) walked_.order.push_back(static_cast<Direction>(way));
    std::bitset<8>& tried = tried_from_[maze_.index(origin)];
    if (!tried[way]) tried_before_[way] |= tried;
    tried.set(way);
  }

  // A test of bounds hides the first directions from a start in a corner, so all the cells have their say.
  void sort_directions() {
    std::bitset<8> placed;
    for (auto next = walked_.order.begin(); next != walked_.order.end(); ++next) {
      const auto waits_for = [&](Direction way) {
        return (tried_before_[static_cast<int>(way)] & ~placed).count();
      };
      const auto first = std::ranges::min_element(next, walked_.order.end(), {}, waits_for);
      std::rotate(next, first, first + 1);
      placed.set(static_cast<int>(*next));
    }
  }

  void arrive(const Deed& deed) {
    if (deed.entry < 0) return;
    walked_.arrives = deed.time;
    walked_.arrives_from = deed.entry;
  }

  void push(const Deed& deed) {
    // The test and the mark that come with a push are one step with it.
    while (follows(Did::mark, deed.cell) || follows(Did::blocked, deed.cell)) walked_.steps.pop_back();
    note_direction(track_.entries[deed.entry].parent, deed.cell);
    walked_.last_move = deed.time;
    const bool is_new = maze_.contains(deed.cell) && !is_reached_[maze_.index(deed.cell)];
    if (!track_.is_marks || is_new) add(track_.is_marks ? Did::mark : Did::push, deed);
    if (is_new) is_reached_[maze_.index(deed.cell)] = true;
  }

  void look(const Deed& deed) {
    if (deed.entry < 0) return;
    // A program that follows its parents back from the exit reads cells in any direction.
    if (!track_.is_marks && walked_.arrives == never) note_direction(deed.entry, deed.cell);
    const bool is_free = maze_.is_open(deed.cell) && !is_reached_[maze_.index(deed.cell)];
    if (is_free || follows(Did::mark, deed.cell) || follows(Did::pop, deed.cell) ||
        follows(Did::push, deed.cell))
      return;
    if (!follows(Did::blocked, deed.cell) || is_next_round(walked_.steps.back().time, deed.time))
      add(Did::blocked, deed);
  }

  // A wall and a mark are tested on one line or on two. A loop that is stuck tests them again on the same.
  bool is_next_round(Time before, Time now) const {
    return trace_.place_at(before) == trace_.place_at(now) &&
           count_before(trace_.lines, before) != count_before(trace_.lines, now);
  }

  void mark(const Deed& deed) {
    if (!maze_.is_open(deed.cell) || is_reached_[maze_.index(deed.cell)]) return;
    if (deed.entry < 0) return;
    is_reached_[maze_.index(deed.cell)] = true;
    if (walked_.arrives == never) walked_.last_move = deed.time;
    add(Did::mark, deed);
  }

  const Trace& trace_;
  const Track& track_;
  const Maze& maze_;
  Walked walked_;
  std::vector<bool> is_reached_;
  std::vector<std::bitset<8>> tried_from_;      // for each cell
  std::array<std::bitset<8>, 8> tried_before_;  // for each direction
};

void drop_after(Time time, Walked& walked) { walked.steps.resize(count_before(walked.steps, time + 1)); }

}  // namespace

Walked walk_track(const Trace& trace, const Roles& roles) {
  Walked walked = StepWriter(trace, roles).write();
  if (roles.recognises_exit < walked.arrives) {
    walked.arrives = roles.recognises_exit;
    for (const RecordedStep& step :
         walked.steps | std::views::take(count_before(walked.steps, walked.arrives))) {
      if (step.did == (roles.track.is_path ? Did::push : Did::pop)) walked.arrives_from = step.entry;
    }
  }
  // An error unwinds a recursion.
  const bool has_ended = trace.ending.reason == End::exit || trace.ending.reason == End::input;
  if (!has_ended && trace.sequences[roles.pairings.front().sequence].shape == Shape::calls) {
    while (!walked.steps.empty() && walked.steps.back().did == Did::pop) walked.steps.pop_back();
  }
  return walked;
}

void close_search(const Roles& roles, Walked& walked) {
  const Maze& maze = *roles.maze;
  std::vector<RecordedStep>& steps = walked.steps;
  const auto close = [&](Did did, Cell cell) {
    steps.push_back({did, steps.empty() ? 0 : steps.back().time, cell});
  };
  if (walked.arrives == never) return walked.entries_left == 0 ? close(Did::exhausted, maze.start) : void();

  const auto is_exit = [&](Did did) {
    return [&, did](const RecordedStep& step) { return step.did == did && step.cell == maze.exit; };
  };
  const auto last_push = std::ranges::find(steps | std::views::reverse, Did::push, &RecordedStep::did);
  const bool ends_at_exit = walked.last_move <= walked.arrives ||
                            (last_push.base() != steps.begin() && is_exit(Did::push)(*last_push));
  if (roles.track.is_path && !ends_at_exit) {
    std::vector<RecordedStep> all;
    for (const RecordedStep& step : steps) {
      all.push_back(step);
      if (is_exit(Did::push)(step)) all.push_back({Did::found, step.time, step.cell});
    }
    steps = std::move(all);
    if (walked.entries_left == 0) close(Did::exhausted, maze.start);
    return;
  }
  const auto taken = std::ranges::find_if(steps, is_exit(Did::pop));
  const Time taken_at = roles.track.is_path || taken == steps.end() ? 0 : taken->time;
  drop_after(std::max({walked.arrives, walked.last_move, taken_at}), walked);
  close(Did::found, maze.exit);
}

void stop_at(Time time, Cell cell, Walked& walked) {
  drop_after(time, walked);
  if (!walked.steps.empty() && walked.steps.back().did == Did::exhausted) walked.steps.pop_back();
  walked.steps.push_back({Did::stop, time, cell});
}

}  // namespace mazewalk::trace
