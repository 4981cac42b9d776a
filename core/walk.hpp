#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/search/step.hpp"

namespace mazewalk {

enum class Search : std::uint8_t { stack, queue, astar, all_paths };
inline constexpr std::array<std::string_view, 4> search_names{"stack", "queue", "astar", "all-paths"};

inline constexpr std::uint32_t default_budget = 10'000'000;
inline constexpr std::uint32_t max_budget = 100'000'000;
inline constexpr std::uint32_t unbounded = std::numeric_limits<std::uint32_t>::max();

struct WalkOptions {
  Search search = Search::stack;
  Order order = default_order();
  std::uint32_t budget = default_budget;  // steps, for all-paths; the last is the `limit` step

  // Checkpoints start this many steps apart (0: by the maze's size), and thin out to fit their memory.
  std::uint32_t checkpoint_interval = 0;
  std::size_t checkpoint_bytes = std::size_t{64} << 20;
};

// Running totals. None of them ever falls, so any of them can be sought.
struct Tally {
  std::uint32_t steps = 0;
  std::uint32_t pushes = 0;
  std::uint32_t pops = 0;
  std::uint32_t paths = 0;
  std::uint32_t largest = 0;  // the container's greatest size

  friend bool operator==(const Tally&, const Tally&) = default;
};

// "The step at which the tally's count of this reached `count`."
struct Goal {
  enum class Of : std::uint8_t { steps, pops } of = Of::steps;
  std::uint32_t count = 0;
};

struct FoundPath {
  std::uint32_t step = 0;  // the position just after its `found` step
  std::uint32_t moves = 0;
};

// A search that can be moved to any step, forwards or backwards.
class Walk {
 public:
  static std::unique_ptr<Walk> make(const Maze& maze, const WalkOptions& options = {});

  // No walk with these options holds more memory than this.
  static std::size_t most_bytes(const Maze& maze, const WalkOptions& options);

  Walk() = default;
  Walk(const Walk&) = delete;
  Walk& operator=(const Walk&) = delete;
  virtual ~Walk() = default;

  // Works towards a goal for at most `effort` steps. True once it is there, or at the end.
  virtual bool approach(Goal goal, std::uint32_t effort) = 0;
  virtual std::optional<Step> next() = 0;
  void seek(std::uint32_t position) { approach({Goal::Of::steps, position}, unbounded); }

  virtual const Order& order() const = 0;
  virtual const Tally& tally() const = 0;
  virtual bool finished() const = 0;
  virtual std::optional<Step> last() const = 0;
  virtual const Grid& grid() const = 0;

  // The container, from the entry that would leave first.
  virtual std::size_t size() const = 0;
  virtual std::vector<Entry> entries(std::size_t first, std::size_t count) const = 0;
  virtual std::optional<std::size_t> place_of(Cell cell) const = 0;

  // The line on the maze, start first: the stack as it stands, or a queue's answer.
  virtual std::size_t trail_size() const = 0;
  virtual Index trail_index(std::size_t place) const = 0;
  Cell trail(std::size_t place) const { return grid().cell(trail_index(place)); }

  // The d of a textbook's (i, j, d): the 1-based place in the order of the move out, or 0 for none.
  int direction_number(std::size_t place) const {
    return place + 1 < trail_size() ? static_cast<int>(move_of(grid()[trail_index(place + 1)])) + 1 : 0;
  }

  // The trail is a path to the exit at a `found` step, and at the end if any path was found.
  bool has_path() const {
    const auto step = last();
    return tally().paths > 0 && (finished() || (step && step->kind == Kind::found));
  }

  // Every path as far as the walk has ever been, and which of them is the first shortest.
  virtual std::span<const FoundPath> found_paths() const = 0;
  virtual std::size_t shortest_found() const = 0;
};

// Whether the exit can be reached with these directions.
bool is_solvable(const Maze& maze, const Order& order = default_order());

}  // namespace mazewalk
