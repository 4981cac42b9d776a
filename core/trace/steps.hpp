#pragma once

#include "core/maze/direction.hpp"
#include "core/trace/roles/roles.hpp"

namespace mazewalk::trace {

// A `mark` is of a cell that is not pushed then. A `stop` is a fault or a limit.
enum class Did : std::uint8_t { push, blocked, pop, found, exhausted, mark, stop };
inline constexpr std::array<std::string_view, 7> did_names{"push",      "blocked", "pop", "found",
                                                           "exhausted", "mark",    "stop"};

struct RecordedStep {
  Did did{};
  Time time = 0;
  Cell cell;
  int entry = -1;  // as in Deed
};

// A track in its maze: the steps worth showing, and what came of them.
struct Walked {
  std::vector<RecordedStep> steps;
  Order order;            // of the directions that it was seen to try
  Time arrives = never;   // at the exit
  int arrives_from = -1;  // the exit's own entry, or else the one that it was seen from
  Time last_move = 0;     // a push, or a mark in its place
  int entries_left = 0;

  bool tries(Direction direction) const { return std::ranges::contains(order, direction); }
  bool tries_diagonals() const { return std::ranges::any_of(order, is_diagonal); }
};

// For roles that have a maze.
Walked walk_track(const Trace& trace, const Roles& roles);

// Ends the steps where the search did: what a program pops as it prints its path is no part of the search.
void close_search(const Roles& roles, Walked& walked);

// Ends them at a fault or a limit.
void stop_at(Time time, Cell cell, Walked& walked);

}  // namespace mazewalk::trace
