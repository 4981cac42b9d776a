#pragma once

#include <memory>

#include "core/trace/steps.hpp"
#include "core/walk/walk.hpp"

namespace mazewalk::trace {

// All that it takes to play a recorded walk. The copies that a timeline makes of a replay share it.
struct Script {
  Maze maze;
  std::vector<Track::Held> entries{};
  std::vector<RecordedStep> steps{};  // at least one
  Order order{};
  SearchTraits traits{};
  int arrives_from = -1;
};

SearchTraits traits_of(const Track& track, const Walked& walked);

// It may be illegal: it can push a wall, a cell outside the maze, or one cell many times.
std::unique_ptr<Walk> replay(const std::shared_ptr<const Script>& script);

}  // namespace mazewalk::trace
