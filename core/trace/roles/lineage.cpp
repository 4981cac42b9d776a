#include "core/trace/roles/lineage.hpp"

#include <map>
#include <set>

#include "core/maze/direction.hpp"

namespace mazewalk::trace {
namespace {

// Horowitz's walker marks a cell and looks around it, and pushes it only on moving to the next.
bool stands_outside(const Track& track) {
  int at_once = 0;
  int later = 0;
  std::map<std::int64_t, int> looks_at_mark;
  std::set<std::int64_t> pushed{key_of(track.start)};
  int looks = 0;
  Cell marked = track.start;
  for (const Deed& deed : track.deeds) {
    if (deed.kind == Deed::Kind::look && deed.cell != marked) ++looks;
    if (deed.kind == Deed::Kind::mark && !pushed.contains(key_of(deed.cell)))
      looks_at_mark.try_emplace(key_of(marked = deed.cell), looks);
    if (deed.kind != Deed::Kind::push || !pushed.insert(key_of(deed.cell)).second) continue;
    const auto mark = looks_at_mark.find(key_of(deed.cell));
    ++(mark != looks_at_mark.end() && mark->second < looks ? later : at_once);
  }
  // The cells that it marks and never pushes are its dead ends.
  const auto never_pushed =
      std::ranges::count_if(looks_at_mark, [&](auto one) { return !pushed.contains(one.first); });
  return track.is_path && (later > at_once || (later + at_once == 0 && never_pushed > 0));
}

// Some searches look around the front of a queue, and take it out only afterwards.
bool works_in_place(const Track& track) {
  const auto pop = std::ranges::find(track.deeds, Deed::Kind::pop, &Deed::kind);
  return track.is_path || std::ranges::count(track.deeds.begin(), pop, Deed::Kind::push, &Deed::kind) > 1;
}

class Lineage {
 public:
  explicit Lineage(Track& track)
      : track_(track), works_in_place_(works_in_place(track)), standing_(stands_outside(track) ? 0 : -1) {}

  void follow(Deed& deed) {
    if (deed.kind == Deed::Kind::pop) {
      held_.erase(deed.entry);
      last_taken_ = deed.entry;
      if (works_in_place_) deed.next = next_out();
      if (standing_ >= 0) standing_ = deed.entry;
    } else if (deed.kind != Deed::Kind::push && standing_ >= 0) {
      follow_walker(deed);
    } else if (deed.kind != Deed::Kind::push) {
      deed.entry = worked_on(deed.cell);
    } else {
      const int parent = parent_of(deed.cell);
      track_.entries[deed.entry].parent = parent;
      if (parent >= 0) track_.entries[parent].has_child = true;
      track_.entries[deed.entry].has_child |= standing_ >= 0;
      held_.insert(deed.entry);
      newest_at_[key_of(deed.cell)] = deed.entry;
    }
  }

 private:
  void follow_walker(Deed& deed) {
    if (!touches(deed.cell, track_.entries[standing_].cell)) return;
    deed.entry = standing_;
    if (deed.kind != Deed::Kind::mark || newest_at_.contains(key_of(deed.cell))) return;
    track_.entries[standing_].has_child = true;
    track_.entries.push_back({deed.cell, standing_});
    standing_ = static_cast<int>(track_.entries.size()) - 1;
  }

  int next_out() const {
    if (held_.empty()) return -1;
    return track_.leaving == Leaving::oldest ? *held_.begin() : *held_.rbegin();
  }

  // The entry that the search is at, if the cell is one move from it.
  int worked_on(Cell cell) const {
    const bool is_front = works_in_place_ && (track_.is_path || track_.leaving == Leaving::oldest);
    const int current = is_front ? next_out() : last_taken_;
    if (current >= 0 && track_.entries[current].cell == cell) return -1;
    // A short walk may not show which way its program works, and a stack may keep what it has looked from.
    const int other = track_.is_path ? -1 : is_front ? last_taken_ : next_out();
    const auto is_at = [&](int entry, auto is_near) {
      return entry >= 0 && is_near(cell, track_.entries[entry].cell);
    };
    if (is_at(current, touches)) return current;
    return is_at(other, is_beside) ? other : -1;
  }

  int parent_of(Cell cell) const {
    if (const int entry = worked_on(cell); entry >= 0) return entry;
    int newest = -1;
    for (const Cell move : direction_offsets) {
      const auto found = newest_at_.find(key_of(cell + move));
      if (found != newest_at_.end() && is_beside(cell, cell + move)) newest = std::max(newest, found->second);
    }
    return cell == track_.start ? -1 : newest;
  }

  Track& track_;
  bool works_in_place_;
  int standing_;  // the entry of a walker that is outside its container, or -1
  std::set<int> held_;
  int last_taken_ = -1;
  std::map<std::int64_t, int> newest_at_;
};

}  // namespace

void trace_lineage(Track& track) {
  Lineage lineage(track);
  for (Deed& deed : track.deeds) lineage.follow(deed);
}

}  // namespace mazewalk::trace
