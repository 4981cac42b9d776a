#pragma once

#include "core/trace/other_mazes.hpp"
#include "core/trace/swap.hpp"

namespace mazewalk::trace {

// Tries a program that is right on its own maze on others. Once one fails, it walls up all of that maze
// that the fault can do without. The caller runs each trial, and hands back the run.
class Trials {
 public:
  enum class Obstacle : std::uint8_t { no_grid, no_room, not_taken };

  Trials(std::shared_ptr<const Recording> own, int count);

  std::optional<Trial> next();
  // True if this run is now the failure.
  bool take(Run run);

  const std::shared_ptr<Recording>& failure() const { return failure_; }
  int tried() const { return tried_; }
  int undecided() const { return undecided_; }
  std::optional<Obstacle> obstacle() const;

 private:
  std::optional<Maze> next_simpler();
  void take_as_failure(std::shared_ptr<Recording> recording);

  std::shared_ptr<const Recording> own_;
  int count_;
  Pattern pattern_;
  int steps_ = 0;
  std::int64_t steps_left_ = 0;  // for all the trials, so that a slow program is not tried for minutes

  Maze maze_;  // of the trial that is being run
  int tried_ = 0;
  int undecided_ = 0;
  bool is_ever_taken_ = false;

  std::shared_ptr<Recording> failure_;
  std::vector<Maze> simpler_;  // still to be tried, the next last
  int shrinkings_ = 0;
};

}  // namespace mazewalk::trace
