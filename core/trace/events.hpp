#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "core/maze/maze.hpp"

// What a runtime records of a student's program. web/runtimes/trace.ts explains each event and each end.
namespace mazewalk::trace {

// clang-format off
enum class Event : std::uint8_t {
  line, call, ret, variable, grid, fill, get, set, sequence, push, take, test, output, end
};
enum class End : std::uint8_t {
  exit, outside, index, empty, null, error, unsupported, input, depth, steps, memory, output, time
};
// clang-format on

// The last two are no runtime's: they are a function's calls and a grid's marks, seen as sequences.
enum class Shape : std::uint8_t { array, linked, library, calls, marks };

inline constexpr int most_values = 12;
inline constexpr int most_side = 128;
inline constexpr std::size_t most_numbers = 8'100'000;

// An event's place among the trace's numbers.
using Time = std::uint32_t;
inline constexpr Time never = std::numeric_limits<Time>::max();

using Numbers = std::span<const std::int32_t>;

struct SourcePlace {
  int file = 0;
  int line = 0;

  friend bool operator==(SourcePlace, SourcePlace) = default;
};

// A run as it is handed over. None of it is trusted, since the student's code ran beside its writer.
struct Run {
  std::vector<std::int32_t> events;
  std::vector<std::string> names{};
  std::string output{};
};

// Calls `visit(time, event, numbers)` for each event. It stops at one that is malformed, and gives false.
bool for_each_event(Numbers events, auto visit) {
  constexpr std::array least_numbers{2U, 1U, 0U, 3U, 5U, 4U, 4U, 4U, 4U, 1U, 2U, 3U, 2U, 4U};
  for (Time time = 0; time < events.size();) {
    const auto kind = static_cast<std::uint32_t>(events[time]) & 255U;
    const auto count = static_cast<std::uint32_t>(events[time]) >> 8U;
    if (kind >= least_numbers.size() || count < least_numbers[kind] || count >= events.size() - time)
      return false;
    visit(time, static_cast<Event>(kind), events.subspan(time + 1, count));
    time += count + 1;
  }
  return true;
}

// A faulty program's numbers can be anything. Sums of these cannot overflow.
inline Cell tame(int row, int col) {
  constexpr int most = 1'000'000;
  return {std::clamp(row, -most, most), std::clamp(col, -most, most)};
}

// For sets and maps of cells.
inline std::int64_t key_of(Cell cell) { return (std::int64_t{cell.row} * (1 << 24)) + cell.col; }

inline bool is_beside(Cell a, Cell b) { return touches(a, b) && (a.row == b.row || a.col == b.col); }

// How many items of a list, which is in order of time, came before `time`.
std::size_t count_before(const auto& items, Time time) {
  return std::ranges::partition_point(items, [&](const auto& item) { return item.time < time; }) -
         items.begin();
}

}  // namespace mazewalk::trace
