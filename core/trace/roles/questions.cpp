#include "core/trace/roles/questions.hpp"

#include <map>

namespace mazewalk::trace {
namespace {

constexpr std::size_t tests_weighed = 20'000;

// The cells that the search has in hand at a time.
std::vector<Cell> cells_in_play(const Track& track, Time time) {
  constexpr std::size_t around = 3;
  const std::size_t now = count_before(track.deeds, time);
  std::vector<Cell> cells;
  for (std::size_t at = now - std::min(now, around); at < std::min(now + around, track.deeds.size()); ++at) {
    const Deed& deed = track.deeds[at];
    cells.push_back(deed.cell);
    if (deed.next >= 0) cells.push_back(track.entries[deed.next].cell);
    if (deed.entry < 0) continue;
    const Track::Held& entry = track.entries[deed.entry];
    cells.push_back(entry.cell);
    if (entry.parent >= 0) cells.push_back(track.entries[entry.parent].cell);
  }
  return cells;
}

// A place in the source that compares something with a number that never changes.
struct Site {
  std::array<Cell, 2> first_sides;
  std::array<bool, 2> is_constant{true, true};
  int tests = 0;
  // For each side, how often it was the row, or the column, of a cell in play, and how often at most one off.
  std::array<std::array<int, 2>, 2> follows{};
  std::array<std::array<int, 2>, 2> nearly_follows{};

  // The next cell may be asked about before it is known to be inside the maze, and so never be in play.
  bool tracks(int side, int axis) const {
    return is_constant[1 - side] && 3 * (follows[side][axis] + 1) >= 2 * tests &&
           20 * nearly_follows[side][axis] >= 19 * tests;
  }
};

class Questions {
 public:
  Questions(const Trace& trace, const Track& track, const Fields& fields, const Contents& contents)
      : track_(track), fields_(fields), contents_(contents) {
    const std::size_t first = count_before(trace.tests, track.begins);
    const std::size_t last = count_before(trace.tests, track.next_search);
    tests_ = std::span(trace.tests).subspan(first, std::min(last - first, tests_weighed));
    for (const Test& test : tests_) note(test);
  }

  Asked find() const {
    Asked asked{asked_about()};
    for (const auto& [id, site] : sites_) {
      const int constant = site.first_sides[1].row - fields_.shift;
      if (site.tracks(0, 0)) asked.rows.push_back(constant);
      if (site.tracks(0, 1)) asked.cols.push_back(constant);
    }
    return asked;
  }

 private:
  void note(const Test& test) {
    Site& site = sites_.try_emplace(test.site, test.sides).first->second;
    ++site.tests;
    const std::vector<Cell> in_play = cells_in_play(track_, test.time);
    for (int side = 0; side < 2; ++side) {
      if (test.sides[side] != site.first_sides[side]) site.is_constant[side] = false;
      const int number = test.sides[side].row - fields_.shift;
      for (int axis = 0; axis < 2; ++axis) {
        int least = 2;
        for (const Cell cell : in_play)
          least = std::min(least, std::abs((axis == 0 ? cell.row : cell.col) - number));
        site.follows[side][axis] += least == 0 ? 1 : 0;
        site.nearly_follows[side][axis] += least <= 1 ? 1 : 0;
      }
    }
  }

  // `x == 0 || y == 0 || ...` asks for any edge, and looks like two questions about corners.
  bool asks_for_edges() const {
    const auto is_bound = [](const auto& entry) {
      const Site& site = entry.second;
      return site.tests > 2 && !site.is_constant[0] && (site.tracks(0, 0) || site.tracks(0, 1));
    };
    return std::ranges::count_if(sites_, [&](const auto& entry) { return is_bound(entry); }) != 2;
  }

  // Either one test of two cells, or one of the rows and then one of the columns.
  std::optional<Cell> asked_in(const Test& test, const Test* next, int side,
                               const Numbering& numbering) const {
    const Site& site = sites_.at(test.site);
    std::array<Cell, 2> sides = test.sides;
    if (!site.is_constant[1 - side] || (test.is_pair && numbering.width > 0)) return std::nullopt;
    if (!test.is_pair && numbering.width == 0) {
      if (next == nullptr || next->is_pair || next->site == test.site) return std::nullopt;
      const int axis = numbering.is_col_first ? 1 : 0;
      if (!site.tracks(side, axis) || !sites_.at(next->site).tracks(side, 1 - axis)) return std::nullopt;
      if (sides[0] != sides[1] && asks_for_edges()) return std::nullopt;
      sides = {Cell{sides[0].row, next->sides[0].row}, Cell{sides[1].row, next->sides[1].row}};
    }
    const Cell exit = numbering.cell_of(sides[1 - side]);
    const auto is_walker = std::ranges::any_of(cells_in_play(track_, test.time), [&](Cell cell) {
      return cell == numbering.cell_of(sides[side]) ||
             (numbering.width == 0 && sides[0] == sides[1] && touches(cell, exit));
    });
    // A test that is only ever made of one cell, unless that is the last, says nothing.
    const bool varies = !site.is_constant[side] || track_.entries.size() == 1;
    return is_walker && varies && may_be_exit(exit, track_, contents_) ? std::optional(exit) : std::nullopt;
  }

  // An exit is likelier inside the maze, then where its column is asked about only in its row, and then the
  // more often it is asked about.
  using Votes = std::array<int, 3>;

  void add_vote(const Test& test, int side, const Numbering& numbering, Cell exit, Votes& votes) const {
    auto& [inside, in_its_row, asked] = votes;
    const bool is_whole = test.is_pair || numbering.width > 0;
    inside = contents_.used.contains(exit) ? 1 : 0;
    if (is_whole || test.sides[0] == test.sides[1]) in_its_row = 1;
    asked += is_whole ? 1 : sites_.at(test.site).follows[side][numbering.is_col_first ? 1 : 0] + 1;
  }

  std::optional<Cell> asked_about() const {
    std::map<std::int64_t, Votes> votes;
    std::optional<Cell> best;
    const std::vector<Numbering> numberings = numberings_of(fields_);
    for (const Test& test : tests_) {
      const Test* next = &test == &tests_.back() ? nullptr : &test + 1;
      for (const Numbering& numbering : numberings) {
        for (int side = 0; side < 2; ++side) {
          const std::optional<Cell> exit = asked_in(test, next, side, numbering);
          if (!exit) continue;
          add_vote(test, side, numbering, *exit, votes[key_of(*exit)]);
          if (!best || votes[key_of(*exit)] > votes[key_of(*best)]) best = exit;
        }
      }
    }
    return best;
  }

  const Track& track_;
  const Fields& fields_;
  const Contents& contents_;
  std::span<const Test> tests_;
  std::map<int, Site> sites_;
};

}  // namespace

std::vector<Numbering> numberings_of(const Fields& fields) {
  std::vector<Numbering> all{{false, fields.shift}, {true, fields.shift}};
  if (fields.col < fields.row) std::swap(all[0], all[1]);
  if (fields.shift != 0) all.insert(all.end(), {{false}, {true}});
  if (fields.width > 0) all.push_back({.width = fields.width});
  return all;
}

bool may_be_exit(Cell cell, const Track& track, const Contents& contents) {
  const Window roomy{contents.used.first - Cell{1, 1}, contents.used.last + Cell{1, 1}};
  return cell != track.start && roomy.contains(cell) && Contents::is_known(cell);
}

Asked find_questions(const Trace& trace, const Track& track, const Fields& fields, const Contents& contents) {
  return Questions(trace, track, fields, contents).find();
}

Time time_of_recognition(const Trace& trace, const Track& track, const Fields& fields, Cell exit) {
  const std::vector<Numbering> numberings = numberings_of(fields);
  const std::size_t last = count_before(trace.tests, track.next_search);
  for (std::size_t at = count_before(trace.tests, track.begins); at < last; ++at) {
    const Test& test = trace.tests[at];
    const Test& next = trace.tests[std::min(at + 1, last - 1)];
    if (test.sides[0] != test.sides[1]) continue;
    const bool is_two = !test.is_pair && next.site != test.site && next.sides[0] == next.sides[1];
    const Cell numbers = is_two ? Cell{test.sides[0].row, next.sides[0].row} : test.sides[0];
    const auto gives_exit = [&](const Numbering& numbering) {
      return (test.is_pair || is_two || numbering.width > 0) && numbering.cell_of(numbers) == exit;
    };
    const auto is_by_exit = [&](Cell cell) { return cell == exit || touches(cell, exit); };
    if (std::ranges::any_of(numberings, gives_exit) &&
        std::ranges::any_of(cells_in_play(track, test.time), is_by_exit))
      return test.time;
  }
  return never;
}

}  // namespace mazewalk::trace
