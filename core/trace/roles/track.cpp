#include "core/trace/roles/track.hpp"

#include <map>
#include <set>

#include "core/trace/roles/lineage.hpp"

namespace mazewalk::trace {
namespace {

bool is_at_or_by(Cell a, Cell b) { return a == b || touches(a, b); }

// The container's pushes and pops, up to where it is used for another search.
void take_operations(const Trace& trace, const Pairing& pairing, Track& track) {
  const Sequence& sequence = trace.sequences[pairing.sequence];
  std::vector<std::optional<Cell>> cells;
  for (const Operation& operation : sequence.operations) {
    if (operation.is_push) cells.push_back(pairing.fields.cell_in(trace.values(operation)));
  }
  std::map<int, int> held;  // from a serial to its entry
  for (const auto& [time, serial, is_push, count] : sequence.operations) {
    if (!is_push) {
      const auto taken = held.extract(serial);
      if (taken) track.deeds.push_back({Deed::Kind::pop, time, *cells[serial], taken.mapped()});
      continue;
    }
    if (!cells[serial]) continue;
    const Cell cell = *cells[serial];
    if (held.empty() && !track.deeds.empty()) {
      const bool begins_alike = track.entries.size() > 2 && cell == track.entries[0].cell &&
                                serial + 1 < sequence.pushes && cells[serial + 1] == track.entries[1].cell &&
                                track.entries[1].cell != cell;
      if (sequence.shape == Shape::calls || begins_alike || !is_at_or_by(cell, track.deeds.back().cell)) {
        track.next_search = time;
        return;
      }
    }
    held[serial] = static_cast<int>(track.entries.size());
    track.deeds.push_back({Deed::Kind::push, time, cell, held[serial]});
    track.entries.push_back({cell});
  }
}

Time time_of_next_search(const Trace& trace, const Pairing& pairing, const Track& track) {
  const Sequence& sequence = trace.sequences[pairing.sequence];
  Time next = track.next_search;
  // A function that is called again has a new container, of the same name.
  for (const Sequence& other : trace.sequences) {
    const bool is_twin = other.name == sequence.name && other.shape == sequence.shape && other.pushes > 0;
    if (is_twin && other.operations.front().time > track.deeds.back().time)
      next = std::min(next, other.operations.front().time);
  }
  // A path that is only copied, to be printed, needs no look at the maze.
  const auto is_later_look = [&](const Access& access) {
    return access.time > next && access.event == Event::get && !access.is_scan;
  };
  const auto is_searched_again = [&](const Grid& grid) {
    return grid.name == trace.grids[pairing.grid].name && std::ranges::any_of(grid.accesses, is_later_look);
  };
  return std::ranges::any_of(trace.grids, is_searched_again) ? next : never;
}

void find_manner(Track& track) {
  std::array<int, 3> leavings{};
  int onto_top = 0;
  int elsewhere = 0;
  bool is_refilled = false;
  std::set<int> held;
  for (const Deed& deed : track.deeds) {
    if (deed.kind == Deed::Kind::pop) {
      if (held.size() > 1) ++leavings[deed.entry == *held.rbegin() ? 0 : deed.entry == *held.begin() ? 1 : 2];
      held.erase(deed.entry);
      continue;
    }
    if (held.empty()) {
      is_refilled |= deed.cell != track.entries[0].cell;
    } else {
      ++(is_at_or_by(deed.cell, track.entries[*held.rbegin()].cell) ? onto_top : elsewhere);
    }
    held.insert(deed.entry);
  }
  // A container that is cleared at the end gives up a few entries in any order.
  const int taken = leavings[0] + leavings[1] + leavings[2];
  const bool is_stack = 10 * leavings[0] >= 9 * taken && (taken > 0 || !is_refilled);
  track.leaving = is_stack ? Leaving::newest : leavings[2] == 0 ? Leaving::oldest : Leaving::other;
  track.is_path = !track.is_marks && is_stack && !is_refilled && 5 * elsewhere <= onto_top;
}

std::vector<Companion> grids_of(const Pairing& pairing) {
  std::vector<Companion> grids = pairing.companions;
  grids.push_back({pairing.grid});
  return grids;
}

// A search may look around its start before it pushes anything.
Time beginning_of(const Trace& trace, const Pairing& pairing, const Track& track) {
  Time begins = track.deeds.front().time;
  for (const auto [grid, shift] : grids_of(pairing)) {
    const std::vector<Access>& accesses = trace.grids[grid].accesses;
    for (std::size_t at = count_before(accesses, track.deeds.front().time); at-- > 0;) {
      const Access& access = accesses[at];
      const Cell cell = access.cell - Cell{shift, shift};
      if (!access.is_search() || !is_at_or_by(cell, track.start)) break;
      if (access.event == Event::get && cell != track.start) begins = std::min(begins, access.time - 1);
    }
  }
  return begins;
}

void add_accesses(const Trace& trace, const Pairing& pairing, Track& track) {
  for (const auto [grid, shift] : grids_of(pairing)) {
    const auto before = std::ssize(track.deeds);
    for (const Access& access : trace.grids[grid].accesses) {
      if (!access.is_search() || access.time <= track.begins || access.time >= track.next_search) continue;
      const auto kind = access.event == Event::get ? Deed::Kind::look : Deed::Kind::mark;
      track.deeds.push_back({kind, access.time, access.cell - Cell{shift, shift}});
    }
    std::ranges::inplace_merge(track.deeds, track.deeds.begin() + before, {}, &Deed::time);
  }
}

// Some programs mark the start, and push only the cells that they move to.
std::optional<Cell> start_never_pushed(const Trace& trace, const Pairing& pairing, const Deed& first) {
  for (const auto [grid, shift] : grids_of(pairing)) {
    const std::vector<Access>& accesses = trace.grids[grid].accesses;
    bool was_looked_at = false;
    for (std::size_t at = count_before(accesses, first.time); at-- > 0;) {
      if (!accesses[at].is_search()) break;
      const Cell cell = accesses[at].cell - Cell{shift, shift};
      was_looked_at |= accesses[at].event == Event::get && cell == first.cell;
      if (accesses[at].event == Event::get || cell == first.cell) continue;
      const bool is_building = at > 0 && accesses[at - 1].event == Event::set && accesses[at - 1].is_search();
      if (was_looked_at && !is_building && is_beside(cell, first.cell)) return cell;
      break;
    }
  }
  return std::nullopt;
}

}  // namespace

void Track::move_origin(Cell origin) {
  for (Deed& deed : deeds) deed.cell = deed.cell - origin;
  for (Held& entry : entries) entry.cell = entry.cell - origin;
  start = start - origin;
}

Track follow_search(const Trace& trace, const Pairing& pairing) {
  Track track;
  track.is_marks = trace.sequences[pairing.sequence].shape == Shape::marks;
  take_operations(trace, pairing, track);
  if (track.deeds.empty()) return track;
  track.next_search = time_of_next_search(trace, pairing, track);
  track.start = start_never_pushed(trace, pairing, track.deeds.front()).value_or(track.deeds.front().cell);
  track.begins = beginning_of(trace, pairing, track);
  find_manner(track);
  add_accesses(trace, pairing, track);
  trace_lineage(track);
  return track;
}

}  // namespace mazewalk::trace
