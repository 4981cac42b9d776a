#include "core/trace/trials.hpp"

#include "core/trace/simpler_mazes.hpp"

namespace mazewalk::trace {
namespace {

constexpr int least_steps = 10'000;
constexpr int most_steps = 200'000;
constexpr int usual_steps = 12'000;
constexpr int most_shrinkings = 120;

// Enough to enter every cell a few times, at the program's own pace.
int steps_for(const Recording& own) {
  const std::size_t pace = own.trace.lines.size() / std::max<std::size_t>(own.roles.track.entries.size(), 1);
  return static_cast<int>(
      std::clamp<std::size_t>(4 * pace * own.roles.cells.size(), least_steps, most_steps));
}

// Its array may have unused rows, which no other maze can close.
bool walks_beyond(const Recording& recording) {
  const Roles& roles = recording.roles;
  const bool is_fatal = recording.finding.kind() == "out-of-bounds";
  return !is_fatal && std::ranges::any_of(roles.track.entries, [&](const Track::Held& entry) {
    return entry.has_child && !roles.maze->contains(entry.cell);
  });
}

}  // namespace

Trials::Trials(std::shared_ptr<const Recording> own, int count) : own_(std::move(own)), count_(count) {
  const Roles& roles = own_->roles;
  if (!roles.maze || !can_swap(*own_, *roles.maze)) return;
  const int floor = std::ranges::find(roles.values, false, &ValueCount::is_wall)->value;
  pattern_ = pattern_of(*roles.maze);
  for (std::size_t at = 0; at < roles.cells.size(); ++at) {
    if (roles.maze->walls[at] == 0 && roles.cells[at] != floor) pattern_.is_free[at] = false;
  }
  steps_ = steps_for(*own_);
  steps_left_ = std::int64_t{count} * usual_steps;
}

std::optional<Trials::Obstacle> Trials::obstacle() const {
  if (pattern_.is_free.empty()) return Obstacle::no_grid;
  if (std::ranges::count(pattern_.is_free, true) < 2) return Obstacle::no_room;
  constexpr int fair_try = 4;
  return undecided_ >= fair_try && !is_ever_taken_ ? std::optional(Obstacle::not_taken) : std::nullopt;
}

std::optional<Trial> Trials::next() {
  if (obstacle() || steps_left_ <= 0 || (!failure_ && tried_ + undecided_ >= count_)) return std::nullopt;
  const std::optional<Maze> maze = failure_ ? next_simpler() : other_maze(pattern_, tried_ + undecided_);
  if (!maze) return std::nullopt;
  maze_ = *maze;
  return trial_for(*own_, maze_, steps_);
}

std::optional<Maze> Trials::next_simpler() {
  if (simpler_.empty() || ++shrinkings_ > most_shrinkings) return std::nullopt;
  Maze maze = std::move(simpler_.back());
  simpler_.pop_back();
  return maze;
}

void Trials::take_as_failure(std::shared_ptr<Recording> recording) {
  failure_ = std::move(recording);
  std::vector<bool> was_entered(maze_.walls.size());
  for (const RecordedStep& step : failure_->steps()) {
    if (step.did != Did::blocked && maze_.contains(step.cell)) was_entered[maze_.index(step.cell)] = true;
  }
  simpler_ = simpler_mazes(pattern_, maze_, was_entered);
  std::ranges::reverse(simpler_);
  // An endless loop takes all the steps that it is given.
  if (failure_->finding.kind() != "endless") return;
  const auto lines = static_cast<int>(count_before(failure_->trace.lines, failure_->finding.time));
  steps_ = std::min(steps_, (least_steps / 4) + (8 * lines));
}

bool Trials::take(Run run) {
  Result<Trace> trace = read_trace(std::move(run));
  std::shared_ptr<Recording> recording;
  if (trace) {
    steps_left_ -= std::ssize(trace->lines);
    recording = read_trial(*own_, maze_, std::move(*trace));
  }
  is_ever_taken_ |= recording != nullptr;
  if (recording && walks_beyond(*recording)) recording.reset();
  if (failure_) {
    if (!recording || recording->finding.what != failure_->finding.what) return false;
  } else {
    const bool is_wrong = recording && recording->finding.is_wrong();
    ++(is_wrong || (recording && recording->finding.is_right()) ? tried_ : undecided_);
    if (!is_wrong) return false;
    steps_left_ = std::int64_t{most_shrinkings} * usual_steps / 3;
  }
  take_as_failure(std::move(recording));
  return true;
}

}  // namespace mazewalk::trace
