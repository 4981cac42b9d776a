#include "core/trace/roles/walls.hpp"

#include <map>
#include <ranges>
#include <set>

namespace mazewalk::trace {
namespace {

// Fewer cells than this hold a mark, such as the start's, and not a kind of ground.
constexpr int least_ground = 3;

struct Footing {
  std::map<int, int> walked_from;  // for each value, how many such cells led to another
  std::set<int> looked_at;
  std::map<int, int> on_rim;
  int rim = 0;
};

Footing gather(const Contents& contents, const Window& window, const Track& track) {
  Footing footing;
  std::set<std::int64_t> seen{key_of(track.start)};
  for (const Track::Held& entry : track.entries) {
    if (entry.has_child && window.contains(entry.cell) && seen.insert(key_of(entry.cell)).second)
      ++footing.walked_from[contents[entry.cell]];
  }
  for (const Deed& deed : track.deeds) {
    if (deed.kind == Deed::Kind::look && window.contains(deed.cell))
      footing.looked_at.insert(contents[deed.cell]);
  }
  const Window inner{window.first + Cell{1, 1}, window.last - Cell{1, 1}};
  for (int index = 0; index < window.rows() * window.cols(); ++index) {
    if (inner.contains(window.cell(index))) continue;
    ++footing.on_rim[contents[window.cell(index)]];
    ++footing.rim;
  }
  return footing;
}

int floor_value(const std::vector<ValueCount>& values, Footing& footing, int at_start) {
  const auto merit = [&](const ValueCount& ground) {
    const int value = ground.value;
    // A rim of floor is rare, and has the start on it.
    const bool is_outer_wall = 10 * footing.on_rim[value] >= 9 * footing.rim && value != at_start;
    const int walked = footing.walked_from[value];
    return std::tuple(!is_outer_wall, ground.count >= least_ground, walked > 0, value == at_start, walked,
                      !footing.looked_at.contains(value));
  };
  return std::ranges::max(values, {}, merit).value;
}

}  // namespace

std::vector<ValueCount> find_walls(const Contents& contents, const Window& window, const Track& track,
                                   Cell exit) {
  std::vector<ValueCount> values = count_values(contents, window);
  Footing footing = gather(contents, window, track);
  const int floor = floor_value(values, footing, contents[track.start]);
  for (auto& [value, count, is_wall] : values) {
    const bool is_mark = count < least_ground && (value == contents[track.start] || value == contents[exit]);
    const bool is_unknown_mark = count < least_ground && values.size() > 2 &&
                                 !footing.looked_at.contains(value) && footing.on_rim[value] == 0;
    is_wall = value != floor && !is_mark && !is_unknown_mark && footing.walked_from[value] == 0;
  }
  // A program that walks on everything does not show its walls.
  const auto is_ground = [&](const ValueCount& one) {
    return one.value != floor && one.count >= least_ground;
  };
  auto others = values | std::views::filter(is_ground);
  if (!others.empty() && std::ranges::none_of(others, &ValueCount::is_wall)) others.front().is_wall = true;
  return values;
}

}  // namespace mazewalk::trace
