#include "core/trace/roles/exit.hpp"

#include <map>
#include <ranges>

#include "core/trace/roles/questions.hpp"

namespace mazewalk::trace {
namespace {

// A value that stands once in the maze, apart from the start.
std::optional<Cell> marked(const Track& track, const Contents& contents) {
  const Window& used = contents.used;
  std::map<int, std::vector<Cell>> cells;
  for (int index = 0; index < used.rows() * used.cols(); ++index) {
    if (used.cell(index) != track.start) cells[contents[used.cell(index)]].push_back(used.cell(index));
  }
  const std::size_t values = cells.size();
  std::erase_if(cells, [](const auto& entry) { return entry.second.size() > 1; });
  return cells.size() == 1 && values > 2 ? std::optional(cells.begin()->second[0]) : std::nullopt;
}

// A search that ends with entries left, or straight after a push, has found something.
std::optional<Cell> stopped_at(const Trace& trace, const Track& track, const Contents& contents) {
  if (trace.ending.reason != End::exit && trace.ending.reason != End::input) return std::nullopt;
  const auto last_push = std::ranges::find(track.deeds | std::views::reverse, Deed::Kind::push, &Deed::kind);
  const auto after = std::ranges::subrange(last_push.base(), track.deeds.end());
  const auto pops = std::ranges::count(track.deeds, Deed::Kind::pop, &Deed::kind);
  const auto looks_on = [&](const Deed& deed) {
    return deed.kind == Deed::Kind::look && is_beside(deed.cell, last_push->cell) &&
           deed.entry == last_push->entry;
  };
  Cell stop = last_push->cell;
  if (!track.is_path && !track.is_marks) {
    if (pops == std::ssize(track.entries) && std::ranges::count_if(after, looks_on) > 1) return std::nullopt;
    for (const Deed& deed : after) {
      if (deed.kind == Deed::Kind::pop) stop = deed.next >= 0 ? track.entries[deed.next].cell : deed.cell;
    }
  } else if (std::ranges::count_if(after, looks_on) > 1) {
    return std::nullopt;
  }
  const bool is_floor = std::ranges::any_of(track.entries, [&](const Track::Held& entry) {
    return entry.has_child && contents[entry.cell] == contents[stop];
  });
  return may_be_exit(stop, track, contents) && is_floor ? std::optional(stop) : std::nullopt;
}

// As in solve(1, 1, 8, 8).
std::optional<Cell> argument(const Trace& trace, const Track& track, const Fields& fields,
                             const Contents& contents) {
  for (const Sequence& calls : trace.sequences) {
    if (calls.shape != Shape::calls || calls.operations.front().time > track.begins) continue;
    const Numbers values = trace.values(calls.operations.front());
    const Numbering numbering = numberings_of(fields).front();
    for (std::size_t at = 0; at + 3 < values.size(); ++at) {
      const Cell exit = numbering.cell_of(tame(values[at + 2], values[at + 3]));
      if (numbering.cell_of(tame(values[at], values[at + 1])) == track.start &&
          may_be_exit(exit, track, contents) && contents[exit] == contents[track.start])
        return exit;
    }
  }
  return std::nullopt;
}

// The farthest cell from the start that holds what the walk walks on.
Cell far_corner(const Track& track, const Contents& contents) {
  const Window& used = contents.used;
  const auto distance = [&](Cell cell) {
    return std::abs(cell.row - track.start.row) + std::abs(cell.col - track.start.col);
  };
  const auto walked = std::ranges::find_if(track.entries | std::views::reverse, &Track::Held::has_child);
  const int floor = contents[walked.base() == track.entries.begin() ? track.start : walked->cell];
  Cell farthest = track.start;
  for (int index = 0; index < used.rows() * used.cols(); ++index) {
    const Cell cell = used.cell(index);
    if (contents[cell] == floor && distance(cell) >= distance(farthest)) farthest = cell;
  }
  return farthest;
}

// A search that fills the whole maze reads its answer afterwards, as in dist[n - 1][m - 1].
std::optional<Cell> read_afterwards(const Track& track, const Contents& contents, Cell corner) {
  const auto is_move = [](const Deed& deed) {
    return deed.kind == Deed::Kind::push || deed.kind == Deed::Kind::pop;
  };
  const auto last_move = std::ranges::find_if(track.deeds | std::views::reverse, is_move);
  const auto after = std::ranges::subrange(last_move.base(), track.deeds.end());
  const auto read = std::ranges::find_if(after, [&](const Deed& deed) {
    const bool is_answer = deed.entry < 0 || (deed.cell == corner && &deed == &after.back());
    return deed.kind == Deed::Kind::look && is_answer && may_be_exit(deed.cell, track, contents);
  });
  return read == after.end() ? std::nullopt : std::optional(read->cell);
}

// The walk never came to the exit's row, but the row has only one cell that is like the corner.
bool is_only_cell_asked_for(Cell corner, const Asked& asked, const Contents& contents) {
  const Window& used = contents.used;
  const auto is_alone_in = [&](const Window& line) {
    return std::ranges::contains(count_values(contents, line), std::pair(contents[corner], 1),
                                 [](const ValueCount& one) { return std::pair(one.value, one.count); });
  };
  return (std::ranges::contains(asked.rows, corner.row) &&
          is_alone_in({{corner.row, used.first.col}, {corner.row, used.last.col}})) ||
         (std::ranges::contains(asked.cols, corner.col) &&
          is_alone_in({{used.first.row, corner.col}, {used.last.row, corner.col}}));
}

}  // namespace

Exit find_exit(const Trace& trace, const Track& track, const Fields& fields, const Contents& contents) {
  const Asked asked = find_questions(trace, track, fields, contents);
  if (asked.exit) return {*asked.exit, Exit::Known::surely};
  if (const std::optional<Cell> cell = marked(track, contents)) return {*cell, Exit::Known::surely};
  const std::optional<Cell> stop = stopped_at(trace, track, contents);
  const std::optional<Cell> given = argument(trace, track, fields, contents);
  if (given && (given == stop || asked.is_half_of(*given))) return {*given, Exit::Known::surely};
  const Cell corner = far_corner(track, contents);
  const std::optional<Cell> read = read_afterwards(track, contents, corner);
  if (read && (read == stop || read == corner)) return {*read, Exit::Known::surely};
  if (stop || read) {
    // A faulty walk stops too, so only the usual places for an exit are believed.
    const Cell cell = stop ? *stop : *read;
    const Window inner{contents.used.first + Cell{1, 1}, contents.used.last - Cell{1, 1}};
    const bool is_usual = cell == corner || (!inner.contains(cell) && !track.is_marks);
    return {cell, is_usual ? Exit::Known::likely : Exit::Known::guessed};
  }
  if (!given && is_only_cell_asked_for(corner, asked, contents)) return {corner, Exit::Known::surely};
  const bool is_likely = !given && asked.is_half_of(corner) && !asked.is_half_of(track.start);
  return {given.value_or(corner), is_likely ? Exit::Known::likely : Exit::Known::guessed};
}

}  // namespace mazewalk::trace
