#include "core/trace/roles/pairing.hpp"

#include <map>
#include <ranges>
#include <set>

#include "core/maze/direction.hpp"
#include "core/trace/roles/grids.hpp"

namespace mazewalk::trace {
namespace {

// The beginning of a search tells as much as all of it, so a long trace takes no longer.
constexpr std::size_t operations_weighed = 1500;
constexpr std::size_t most_grids = 8;
constexpr std::size_t most_sequences = 32;
// A cell's neighbours may all be looked at before the first is pushed.
constexpr std::size_t accesses_around = 8;

using CellSet = std::set<std::int64_t>;

// A grid that could be a maze or its marks, with what a search may have done to it.
struct UsedGrid {
  int grid = 0;
  std::vector<Access> accesses{};
  std::size_t cells = 0;
};

std::vector<UsedGrid> used_grids(const Trace& trace) {
  std::vector<UsedGrid> used;
  for (int id = 0; id < std::ssize(trace.grids); ++id) {
    const Grid& grid = trace.grids[id];
    // Tables of moves, and stacks of pairs, have two columns.
    if (grid.rows == 1 || grid.cols == 1 || grid.cols == 2) continue;
    UsedGrid one{id};
    std::ranges::copy_if(grid.accesses, std::back_inserter(one.accesses), &Access::is_search);
    CellSet cells;
    for (const Access& access : one.accesses | std::views::take(operations_weighed))
      cells.insert(key_of(access.cell));
    one.cells = cells.size();
    if (one.cells > 0) used.push_back(std::move(one));
  }
  std::ranges::stable_sort(used, std::greater{}, &UsedGrid::cells);
  used.resize(std::min(used.size(), most_grids));
  return used;
}

bool recurs(const Sequence& calls) {
  return std::ranges::adjacent_find(calls.operations, [](const Operation& a, const Operation& b) {
           return a.is_push && b.is_push;
         }) != calls.operations.end();
}

std::vector<int> busiest_sequences(const Trace& trace) {
  std::vector<int> ids;
  for (int id = 0; id < std::ssize(trace.sequences); ++id) {
    const Sequence& sequence = trace.sequences[id];
    if (sequence.pushes > 0 && (sequence.shape != Shape::calls || recurs(sequence))) ids.push_back(id);
  }
  std::ranges::stable_sort(ids, std::greater{},
                           [&](int id) { return trace.sequences[id].operations.size(); });
  ids.resize(std::min(ids.size(), most_sequences));
  std::ranges::sort(ids);
  return ids;
}

// Notes each way in which an entry's integers give the cell.
void vote(Numbers values, Cell cell, std::map<Fields, CellSet>& votes) {
  for (int row = 0; row < std::ssize(values); ++row) {
    const std::int64_t shift = std::int64_t{values[row]} - cell.row;
    for (int col = 0; col < std::ssize(values) && std::abs(shift) <= 1; ++col) {
      if (col != row && values[col] == cell.col + shift)
        votes[{row, col, 0, static_cast<int>(shift)}].insert(key_of(cell));
    }
    const std::int64_t rows = std::int64_t{values[row]} - cell.col;
    if (cell.row > 0 && cell.col >= 0 && rows % cell.row == 0 && rows / cell.row > std::max(cell.col, 2))
      votes[{row, row, static_cast<int>(rows / cell.row)}].insert(key_of(cell));
  }
}

std::map<Fields, CellSet> votes_of(const Trace& trace, const Sequence& sequence, const UsedGrid& used) {
  std::map<Fields, CellSet> votes;
  std::vector<Numbers> entries;
  for (const Operation& operation : sequence.operations | std::views::take(operations_weighed)) {
    if (operation.is_push) entries.push_back(trace.values(operation));
    const std::size_t now = count_before(used.accesses, operation.time);
    const std::size_t last = std::min(now + accesses_around, used.accesses.size());
    for (std::size_t at = now - std::min(now, accesses_around); at < last; ++at)
      vote(entries[operation.serial], used.accesses[at].cell, votes);
  }
  // A start that is shut in may never be read itself, but what is beside it is.
  if (!votes.empty() || entries.size() != 1 || used.cells > 4) return votes;
  for (const Access& access : used.accesses | std::views::take(accesses_around)) {
    for (int way = 0; way < 8; way += 2) vote(entries[0], access.cell + direction_offsets[way], votes);
  }
  return votes;
}

// A maze's generator, or a list of its walls, holds cells too, but they do not lie next to each other.
bool is_a_walk(const Trace& trace, const Sequence& sequence, const Fields& fields) {
  CellSet reached;
  std::size_t apart = 0;
  for (const Operation& operation : sequence.operations | std::views::take(operations_weighed)) {
    const std::optional<Cell> cell =
        operation.is_push ? fields.cell_in(trace.values(operation)) : std::nullopt;
    if (!cell || !reached.insert(key_of(*cell)).second || reached.size() == 1) continue;
    const auto is_reached = [&](Cell move) { return reached.contains(key_of(*cell + move)); };
    if (std::ranges::none_of(direction_offsets, is_reached)) ++apart;
  }
  return !reached.empty() && 3 * apart < reached.size();
}

// A few values, walls and floor, make up most of a maze.
bool has_walls(const Trace& trace, const Pairing& pairing) {
  const Operation& first = trace.sequences[pairing.sequence].operations.front();
  const Cell start = pairing.fields.cell_in(trace.values(first)).value_or(Cell{});
  const Contents contents(trace.grids[pairing.grid], first.time, start);
  const std::vector<ValueCount> values = count_values(contents, contents.used);
  int common = 0;
  for (const ValueCount& value : values | std::views::take(4)) common += value.count;
  // A grid of structs may hold each cell's own row, or its column.
  const Window& used = contents.used;
  const auto is_striped = [&](Cell along) {
    return std::ranges::all_of(std::views::iota(0, used.rows() * used.cols()), [&](int index) {
      const Cell cell = used.cell(index);
      return !used.contains(cell + along) || contents[cell] == contents[cell + along];
    });
  };
  return values.size() > 1 && values[1].count > 1 &&
         !(values.size() > 2 && (is_striped({0, 1}) || is_striped({1, 0}))) &&
         10 * common >= 8 * contents.used.rows() * contents.used.cols();
}

// Where a short walk does not tell, the cell comes first in an entry, a row comes before its column, and is
// numbered as the grid is.
auto merit_of(const Fields& fields, int score) {
  const bool comes_first = score > 0 && fields.row + fields.col == 1 && fields.shift == 0;
  return std::tuple(score + (comes_first ? 1 : 0), fields.shift == 0, fields.width == 0,
                    fields.col == fields.row + 1, -fields.row);
}

std::vector<Pairing> pairings_of(const Trace& trace, int id, const std::vector<UsedGrid>& grids) {
  const Sequence& sequence = trace.sequences[id];
  std::vector<Pairing> pairings;
  for (const UsedGrid& used : grids) {
    Pairing best{id, used.grid, {}};
    for (const auto& [fields, cells] : votes_of(trace, sequence, used)) {
      const int score = static_cast<int>(cells.size());
      if (merit_of(fields, score) > merit_of(best.fields, best.score)) best = {id, used.grid, fields, score};
    }
    if (best.score == 0 || !is_a_walk(trace, sequence, best.fields)) continue;
    best.has_walls = has_walls(trace, best);
    pairings.push_back(best);
  }
  for (Pairing& pairing : pairings) {
    for (const Pairing& other : pairings) {
      const auto [row, col, width, shift] = other.fields;
      if (other.grid != pairing.grid && Fields{row, col, width, pairing.fields.shift} == pairing.fields &&
          2 * other.score >= pairing.score)
        pairing.companions.push_back({other.grid, pairing.fields.shift - shift});
    }
  }
  return pairings;
}

Time time_of_push(const Sequence& sequence, int serial) {
  const auto push = std::ranges::find(sequence.operations, serial, &Operation::serial);
  return push == sequence.operations.end() ? never : push->time;
}

}  // namespace

std::optional<Cell> Fields::cell_in(Numbers values) const {
  if (std::max(row, col) >= std::ssize(values)) return std::nullopt;
  if (width > 0) return tame(values[row] / width, values[row] % width);
  return tame(values[row], values[col]) - Cell{shift, shift};
}

void add_marks_as_sequences(Trace& trace) {
  const std::vector<UsedGrid> grids = used_grids(trace);
  Time first_look = never;
  for (const UsedGrid& used : grids) {
    const auto look = std::ranges::find(used.accesses, Event::get, &Access::event);
    if (look != used.accesses.end()) first_look = std::min(first_look, look->time);
  }
  for (const UsedGrid& used : grids) {
    Sequence marks{trace.grids[used.grid].name, Shape::marks};
    // The start may be marked just before the first look. A `set` has its subscripts where a push has its
    // values.
    const std::size_t early = count_before(used.accesses, first_look);
    for (const Access& access : used.accesses | std::views::drop(early - std::min<std::size_t>(early, 1))) {
      if (access.event == Event::set) marks.operations.push_back({access.time, marks.pushes++, true, 2});
    }
    if (marks.pushes > 1 && !trace.grids[used.grid].is_folded) trace.sequences.push_back(std::move(marks));
  }
}

std::vector<Pairing> find_pairings(const Trace& trace) {
  const std::vector<UsedGrid> grids = used_grids(trace);
  std::vector<Pairing> pairings;
  for (const int id : busiest_sequences(trace))
    std::ranges::move(pairings_of(trace, id, grids), std::back_inserter(pairings));

  const bool any_has_walls = std::ranges::any_of(pairings, &Pairing::has_walls);
  int best = 0;
  for (const Pairing& pairing : pairings) {
    if (pairing.has_walls == any_has_walls) best = std::max(best, pairing.score);
  }
  const auto is_strong = [&](const Pairing& pairing) {
    return pairing.has_walls == any_has_walls && 5 * pairing.score >= 2 * best;
  };
  // A path that is copied or printed later is a walk too, so only what runs beside the first search counts.
  Time under_way = never;
  for (const Pairing& pairing : pairings) {
    const Sequence& sequence = trace.sequences[pairing.sequence];
    if (is_strong(pairing) && sequence.shape != Shape::marks)
      under_way = std::min(under_way, time_of_push(sequence, 3));
  }
  std::ranges::stable_sort(pairings, std::greater{}, [&](const Pairing& pairing) {
    const Sequence& sequence = trace.sequences[pairing.sequence];
    const bool is_taken_from = std::ssize(sequence.operations) > sequence.pushes;
    return std::tuple(is_strong(pairing), sequence.shape != Shape::marks,
                      sequence.operations.front().time <= under_way, sequence.shape == Shape::calls,
                      is_taken_from, pairing.score, -pairing.grid);
  });
  return pairings;
}

}  // namespace mazewalk::trace
