#include "core/trace/roles/exit.hpp"

#include <map>
#include <ranges>

namespace mazewalk::trace {
namespace {

constexpr std::size_t tests_weighed = 20'000;

// How a program's two numbers, or its one, give a cell of the grid.
struct Numbering {
  bool is_col_first = false;
  int shift = 0;
  int width = 0;

  auto operator<=>(const Numbering&) const = default;

  Cell cell_of(Cell numbers) const {
    if (width > 0) return {numbers.row / width, numbers.row % width};
    return (is_col_first ? Cell{numbers.col, numbers.row} : numbers) - Cell{shift, shift};
  }
};

std::vector<Numbering> numberings_of(const Fields& fields) {
  std::vector<Numbering> all{{false, fields.shift}, {true, fields.shift}};
  if (fields.col < fields.row) std::swap(all[0], all[1]);
  if (fields.shift != 0) all.insert(all.end(), {{false}, {true}});
  if (fields.width > 0) all.push_back({.width = fields.width});
  return all;
}

// The cells that the search has in hand at a time.
std::vector<Cell> cells_in_play(const Track& track, Time time) {
  constexpr std::size_t around = 3;
  const std::size_t now = count_before(track.deeds, time);
  std::vector<Cell> cells;
  for (std::size_t at = now - std::min(now, around); at < std::min(now + around, track.deeds.size()); ++at) {
    const Deed& deed = track.deeds[at];
    cells.push_back(deed.cell);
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
    return is_constant[1 - side] && 3 * follows[side][axis] >= 2 * tests &&
           20 * nearly_follows[side][axis] >= 19 * tests;
  }
};

class ExitFinder {
 public:
  ExitFinder(const Trace& trace, const Track& track, const Fields& fields, const Contents& contents)
      : trace_(trace), track_(track), fields_(fields), contents_(contents) {
    const std::size_t first = count_before(trace.tests, track.begins);
    const std::size_t last = count_before(trace.tests, track.next_search);
    tests_ = std::span(trace.tests).subspan(first, std::min(last - first, tests_weighed));
    for (const Test& test : tests_) note(test);
  }

  Exit find() const {
    if (const std::optional<Cell> cell = asked_about()) return {*cell, Exit::Known::surely};
    if (const std::optional<Cell> cell = marked()) return {*cell, Exit::Known::surely};
    const std::optional<Cell> stop = stopped_at();
    const std::optional<Cell> given = argument();
    if (given && (given == stop || is_half_asked_about(*given))) return {*given, Exit::Known::surely};
    if (stop) return {*stop, Exit::Known::stopped};
    const Cell corner = far_corner();
    return {given.value_or(corner),
            !given && is_half_asked_about(corner) && !is_half_asked_about(track_.start)
                ? Exit::Known::stopped
                : Exit::Known::guessed};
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

  bool may_be_exit(Cell cell) const {
    const Window& used = contents_.used;
    const Window roomy{used.first - Cell{1, 1}, used.last + Cell{1, 1}};
    return cell != track_.start && roomy.contains(cell) && Contents::is_known(cell);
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
    const bool is_walker =
        std::ranges::contains(cells_in_play(track_, test.time), numbering.cell_of(sides[side]));
    // A test that is only ever made of one cell, unless that is the last, says nothing.
    const bool varies = !site.is_constant[side] || track_.entries.size() == 1;
    return is_walker && varies && may_be_exit(exit) ? std::optional(exit) : std::nullopt;
  }

  std::optional<Cell> asked_about() const {
    std::map<std::int64_t, int> votes;
    std::optional<Cell> best;
    const std::vector<Numbering> numberings = numberings_of(fields_);
    for (const Test& test : tests_) {
      const Test* next = &test == &tests_.back() ? nullptr : &test + 1;
      for (const Numbering& numbering : numberings) {
        for (int side = 0; side < 2; ++side) {
          const std::optional<Cell> exit = asked_in(test, next, side, numbering);
          if (!exit) continue;
          const int count = votes[key_of(*exit)] += sites_.at(test.site).tests;
          if (!best || count > votes[key_of(*best)]) best = exit;
        }
      }
    }
    return best;
  }

  // A walk that never comes to the exit's row is never asked about its column.
  bool is_half_asked_about(Cell cell) const {
    return std::ranges::any_of(sites_, [&](const auto& entry) {
      const Site& site = entry.second;
      const int constant = site.first_sides[1].row - fields_.shift;
      return (site.tracks(0, 0) && constant == cell.row) || (site.tracks(0, 1) && constant == cell.col);
    });
  }

  // A value that stands once in the maze, apart from the start.
  std::optional<Cell> marked() const {
    const Window& used = contents_.used;
    std::map<int, std::vector<Cell>> cells;
    for (int index = 0; index < used.rows() * used.cols(); ++index) {
      if (used.cell(index) != track_.start) cells[contents_[used.cell(index)]].push_back(used.cell(index));
    }
    const std::size_t values = cells.size();
    std::erase_if(cells, [](const auto& entry) { return entry.second.size() > 1; });
    return cells.size() == 1 && values > 2 ? std::optional(cells.begin()->second[0]) : std::nullopt;
  }

  // A search that ends with entries left, or straight after a push, has found something.
  std::optional<Cell> stopped_at() const {
    if (trace_.ending.reason != End::exit && trace_.ending.reason != End::input) return std::nullopt;
    const auto last_push =
        std::ranges::find(track_.deeds | std::views::reverse, Deed::Kind::push, &Deed::kind);
    const auto after = std::ranges::subrange(last_push.base(), track_.deeds.end());
    const auto pops = std::ranges::count(track_.deeds, Deed::Kind::pop, &Deed::kind);
    const auto looks_on = [&](const Deed& deed) {
      return deed.kind == Deed::Kind::look && is_beside(deed.cell, last_push->cell) &&
             deed.entry == last_push->entry;
    };
    Cell stop = last_push->cell;
    if (!track_.is_path && !track_.is_marks) {
      if (pops == std::ssize(track_.entries) && std::ranges::count_if(after, looks_on) > 1)
        return std::nullopt;
      for (const Deed& deed : after) stop = deed.kind == Deed::Kind::pop ? deed.cell : stop;
    } else if (std::ranges::count_if(after, looks_on) > 1) {
      return std::nullopt;
    }
    const bool is_floor = std::ranges::any_of(track_.entries, [&](const Track::Held& entry) {
      return entry.has_child && contents_[entry.cell] == contents_[stop];
    });
    return may_be_exit(stop) && is_floor ? std::optional(stop) : std::nullopt;
  }

  // As in solve(1, 1, 8, 8).
  std::optional<Cell> argument() const {
    for (const Sequence& calls : trace_.sequences) {
      if (calls.shape != Shape::calls || calls.operations.front().time > track_.begins) continue;
      const Numbers values = trace_.values(calls.operations.front());
      const Numbering numbering = numberings_of(fields_).front();
      for (std::size_t at = 0; at + 3 < values.size(); ++at) {
        const Cell exit = numbering.cell_of(tame(values[at + 2], values[at + 3]));
        if (numbering.cell_of(tame(values[at], values[at + 1])) == track_.start && may_be_exit(exit) &&
            contents_[exit] == contents_[track_.start])
          return exit;
      }
    }
    return std::nullopt;
  }

  // The farthest cell from the start that holds what the walk walks on.
  Cell far_corner() const {
    const Window& used = contents_.used;
    const auto distance = [&](Cell cell) {
      return std::abs(cell.row - track_.start.row) + std::abs(cell.col - track_.start.col);
    };
    const auto walked = std::ranges::find_if(track_.entries | std::views::reverse, &Track::Held::has_child);
    const int floor = contents_[walked.base() == track_.entries.begin() ? track_.start : walked->cell];
    Cell farthest = track_.start;
    for (int index = 0; index < used.rows() * used.cols(); ++index) {
      const Cell cell = used.cell(index);
      if (contents_[cell] == floor && distance(cell) >= distance(farthest)) farthest = cell;
    }
    return farthest;
  }

  const Trace& trace_;
  const Track& track_;
  const Fields& fields_;
  const Contents& contents_;
  std::span<const Test> tests_;
  std::map<int, Site> sites_;
};

}  // namespace

Exit find_exit(const Trace& trace, const Track& track, const Fields& fields, const Contents& contents) {
  return ExitFinder(trace, track, fields, contents).find();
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
