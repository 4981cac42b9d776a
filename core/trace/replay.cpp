#include "core/trace/replay.hpp"

#include <deque>

#include "core/walk/wrapped.hpp"

namespace mazewalk::trace {
namespace {

class Replay {
 public:
  // Only what Wrapped asks about. The walk is shown by its script's traits.
  static constexpr SearchTraits traits{};

  explicit Replay(const std::shared_ptr<const Script>& script)
      : script_(script), maze_(script->maze, script->order, Goal::exit), copies_(maze_.size()) {}

  Action step() {
    const RecordedStep& step = script_->steps[next_++];
    const Index at = index_of(step.cell);
    switch (step.did) {
      case Did::push: return push(step, at);
      case Did::pop: return pop(step.entry, at);
      case Did::blocked: return {Kind::blocked, at, move_to(step.cell, step.entry)};
      case Did::mark: enter(step.cell, step.entry, Mark::expanded); return {Kind::improved, at};
      case Did::found:
        if (!is_path()) trace_path();
        return {Kind::found, at};
      case Did::exhausted: return {Kind::exhausted, at};
      default: return {Kind::limit, at};
    }
  }

  bool finished() const { return next_ == script_->steps.size(); }
  const MarkedMaze& marked_maze() const { return maze_; }
  std::size_t size() const { return held_.size(); }
  std::size_t bytes() const { return (maze_.size() + held_.size() + path_.size()) * 5; }
  std::size_t trail_size() const { return is_path() ? held_.size() : path_.size(); }
  Index trail(std::size_t place) const { return is_path() ? index_of(cell_of(held_[place])) : path_[place]; }

  void visit_entries(std::size_t first, auto visit) const {
    const bool is_stack = script_->traits.container == Container::stack;
    for (std::size_t place = first; place < held_.size(); ++place) {
      const Track::Held& entry = script_->entries[held_[is_stack ? held_.size() - 1 - place : place]];
      if (!visit(Slot{index_of(entry.cell), entry.parent < 0 ? no_cell : index_of(cell_of(entry.parent))}))
        return;
    }
  }

 private:
  bool is_path() const { return script_->traits.container_is_path; }
  Cell cell_of(int entry) const { return script_->entries[entry].cell; }

  // A cell that is far outside is shown on the ring around the maze.
  Index index_of(Cell cell) const {
    const Maze& maze = script_->maze;
    return maze_.index({std::clamp(cell.row, -1, maze.rows), std::clamp(cell.col, -1, maze.cols)});
  }

  unsigned move_to(Cell cell, int from) const {
    if (from < 0) return Action::no_move;
    return place_of_move(script_->order, cell_of(from), cell).value_or(Action::no_move);
  }

  // A mark is drawn with a line to the cell that it was entered from. Walls stay walls.
  void enter(Cell cell, int from, Mark mark) {
    if (!script_->maze.is_open(cell)) return;
    const Index at = maze_.index(cell);
    if (!maze_.is_open(at) && !is_path()) return maze_.remark(at, mark);
    unsigned move = move_to(cell, from);
    for (unsigned other = 0; move == Action::no_move && other < maze_.directions(); ++other) {
      if (mark_of(maze_[maze_.parent(at, other)]) > Mark::edge) move = other;
    }
    if (move != Action::no_move || at == maze_.start()) maze_.enter(at, mark, move % Action::no_move);
  }

  Action push(const RecordedStep& step, Index at) {
    const int parent = script_->entries[step.entry].parent;
    // A cell that is pushed again, only to be tested and popped, keeps the mark that it has.
    const bool is_kept = script_->entries[step.entry].has_child || mark_of(maze_[at]) != Mark::expanded;
    if (copies_[at]++ == 0 && (is_path() || is_kept))
      enter(step.cell, parent, is_path() ? Mark::on_trail : Mark::waiting);
    held_.push_back(step.entry);
    return {Kind::push, at, move_to(step.cell, parent)};
  }

  Action pop(int entry, Index at) {
    // The entries are in the order of their pushes.
    const auto place = std::ranges::lower_bound(held_, entry);
    if (place != held_.end()) held_.erase(place);
    const bool is_last_copy = --copies_[at] == 0;
    if (mark_of(maze_[at]) > Mark::edge && (is_last_copy || !is_path()))
      maze_.remark(at, is_path() ? Mark::dead_end : Mark::expanded);
    return {Kind::pop, at};
  }

  void trace_path() {
    const Cell exit = script_->maze.exit;
    std::vector<Cell> cells;
    for (int entry = script_->arrives_from; entry >= 0; entry = script_->entries[entry].parent)
      cells.push_back(cell_of(entry));
    std::ranges::reverse(cells);
    if (cells.empty() || cells.back() != exit) cells.push_back(exit);
    for (std::size_t place = 0; place < cells.size(); ++place) {
      const Cell before = place > 0 ? cells[place - 1] : cells[place];
      const std::optional<int> move = place_of_move(script_->order, before, cells[place]);
      path_.push_back(index_of(cells[place]));
      if (script_->maze.is_open(cells[place]) && (move || path_.back() == maze_.start()))
        maze_.enter(path_.back(), Mark::path, move.value_or(0));
    }
  }

  std::shared_ptr<const Script> script_;
  MarkedMaze maze_;
  std::vector<std::uint32_t> copies_;  // of each cell in the container
  std::deque<int> held_;
  std::vector<Index> path_;
  std::size_t next_ = 0;
};

}  // namespace

SearchTraits traits_of(const Track& track, const Walked& walked) {
  const bool is_stack = track.leaving == Leaving::newest && !track.is_marks;
  const auto paths = std::ranges::count(walked.steps, Did::found, &RecordedStep::did);
  const bool goes_on = paths > 0 && walked.steps.back().did == Did::exhausted;
  return {.name = (track.is_path ? StackSearch::traits
                   : is_stack    ? PushAllSearch::traits
                                 : QueueSearch::traits)
                      .name,
          .container = is_stack ? Container::stack : Container::queue,
          .container_is_path = track.is_path,
          .finds_every_path = paths > 1 || goes_on,
          .columns = track.is_path ? Columns::none : Columns::parent};
}

std::unique_ptr<Walk> replay(const std::shared_ptr<const Script>& script) {
  // A replay's step is slow beside a search's, so its checkpoints are closer.
  const WalkOptions options{.search = &script->traits, .order = script->order, .checkpoint_interval = 4096};
  return std::make_unique<Walk>(std::make_unique<Wrapped<Replay>>(script), script->maze, options);
}

}  // namespace mazewalk::trace
