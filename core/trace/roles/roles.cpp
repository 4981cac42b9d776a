#include "core/trace/roles/roles.hpp"

#include <map>
#include <ranges>

#include "core/trace/roles/questions.hpp"
#include "core/trace/roles/walls.hpp"

namespace mazewalk::trace {
namespace {

// Python makes a list for nearly everything.
constexpr int most_folded = 16;

Contents contents_for(const Trace& trace, const Pairing& pairing, const Track& track) {
  return {trace.grids[pairing.grid], track.begins, track.start};
}

// A program may fill all of a large array with walls, and then read a small maze into it.
void trim_thick_walls(const Contents& contents, Window& window) {
  constexpr int thickest = 3;
  const int background = contents[window.last];
  Window inside;
  for (int index = 0; index < window.rows() * window.cols(); ++index) {
    if (contents[window.cell(index)] != background) inside.include(window.cell(index));
  }
  if (background == 0 || inside.rows() == 0) return;
  if (window.last.row - inside.last.row > thickest) window.last.row = inside.last.row + 1;
  if (window.last.col - inside.last.col > thickest) window.last.col = inside.last.col + 1;
}

void take_cells(const Trace& trace, const Contents& contents, const Window& window, Roles& roles) {
  roles.origin = window.first;
  for (int index = 0; index < window.rows() * window.cols(); ++index)
    roles.cells.push_back(contents[window.cell(index)]);
  roles.is_text = contents.is_text;
  const Window& read_in = contents.read_in.rows() > 0 ? contents.read_in : window;
  roles.read_in = {read_in.first - window.first, read_in.last - window.first};
  roles.lines_to_build = count_before(trace.lines, contents.built) + (contents.is_built_by_set ? 1 : 0);
}

void read_maze(const Trace& trace, const Contents& contents, const Corrections& corrections, Roles& roles) {
  const Track& track = roles.track;
  const Grid& grid = trace.grids[roles.pairings.front().grid];
  Exit exit = find_exit(trace, track, roles.pairings.front().fields, contents);
  const Window declared{
      {}, {(grid.rows > 0 ? grid.rows : most_side) - 1, (grid.cols > 0 ? grid.cols : most_side) - 1}};
  if (!declared.contains(track.start) || !Contents::is_known(track.start)) return;
  if (!declared.contains(exit.cell)) exit = {track.start};
  Window window = contents.used;
  trim_thick_walls(contents, window);
  window.include(track.start);
  window.include(exit.cell);
  // Only this much of a grid is told.
  roles.is_too_large = std::max(window.last.row, window.last.col) == most_side - 1;
  if (roles.is_too_large) return;
  if (corrections.exit && window.contains(window.first + *corrections.exit))
    exit = {window.first + *corrections.exit, Exit::Known::surely};

  take_cells(trace, contents, window, roles);
  roles.values = find_walls(contents, window, track, exit.cell);
  Maze maze = filled_maze(window.rows(), window.cols(), false);
  for (ValueCount& value : roles.values) {
    if (corrections.walls) value.is_wall = std::ranges::contains(*corrections.walls, value.value);
    for (std::size_t at = 0; at < maze.walls.size() && value.is_wall; ++at)
      maze.walls[at] |= roles.cells[at] == value.value ? 1 : 0;
  }
  maze.start = corrections.start && maze.contains(*corrections.start) ? *corrections.start
                                                                      : track.start - window.first;
  maze.exit = exit.cell - window.first;
  // A program may rightly refuse an exit that is a wall, but a maze here cannot have one.
  roles.exit_known = maze.is_wall(maze.exit) ? Exit::Known::guessed : exit.known;
  maze.walls[maze.index(maze.start)] = maze.walls[maze.index(maze.exit)] = 0;
  roles.maze = std::move(maze);
}

// The given maze lies where its start is the walk's.
void place_maze(const Trace& trace, const Contents& contents, const Maze& maze, Roles& roles) {
  roles.origin = roles.track.start - maze.start;
  roles.exit_known = Exit::Known::surely;
  roles.is_another_maze = std::max(std::abs(roles.origin.row), std::abs(roles.origin.col)) > 1;
  const Window window{roles.origin, roles.origin + Cell{maze.rows - 1, maze.cols - 1}};
  if (roles.pairings.front().has_walls && !roles.is_another_maze) {
    std::map<int, bool> walls;
    for (int index = 0; index < std::ssize(maze.walls); ++index) {
      if (maze.cell(index) == maze.start || maze.cell(index) == maze.exit) continue;
      const bool is_wall = maze.walls[index] != 0;
      roles.is_another_maze |=
          walls.try_emplace(contents[window.cell(index)], is_wall).first->second != is_wall;
    }
    take_cells(trace, contents, window, roles);
    roles.values = count_values(contents, window);
    for (ValueCount& value : roles.values) value.is_wall = walls[value.value];
  }
  if (!roles.is_another_maze) roles.maze = maze;
}

void finish_track(const Trace& trace, Roles& roles) {
  const Fields& fields = roles.pairings.front().fields;
  if (roles.maze)
    roles.recognises_exit = time_of_recognition(trace, roles.track, fields, roles.maze->exit + roles.origin);
  roles.track.move_origin(roles.origin);
}

// Ids and names are given out as a run goes, so they differ from one run to the next.
template <class Item>
std::optional<int> counterpart(const Trace& own_trace, const std::vector<Item>& own_items, int own_id,
                               const Trace& trace, const std::vector<Item>& items) {
  const Item& own = own_items[own_id];
  const auto is_alike = [&](const Trace& owner, const Item& item) {
    if constexpr (std::is_same_v<Item, Sequence>) {
      if (item.shape != own.shape) return false;
    }
    return owner.name(item.name) == own_trace.name(own.name);
  };
  auto earlier = std::ranges::count_if(own_items | std::views::take(own_id),
                                       [&](const Item& item) { return is_alike(own_trace, item); });
  for (int id = 0; id < std::ssize(items); ++id) {
    if (is_alike(trace, items[id]) && earlier-- == 0) return id;
  }
  return std::nullopt;
}

}  // namespace

Roles find_roles(Trace& trace, const Corrections& corrections) {
  int folded = 0;
  for (Grid& grid : trace.grids) {
    if (const int width = grid.rows == 1 && folded++ < most_folded ? likeliest_width(grid) : 0)
      fold(grid, width);
    flag_scans(grid);
  }
  add_marks_as_sequences(trace);
  Roles roles{find_pairings(trace)};
  std::ranges::stable_partition(roles.pairings, [&](const Pairing& pairing) {
    const int container = trace.sequences[pairing.sequence].shape == Shape::marks ? -1 : pairing.sequence;
    return corrections.grid.value_or(pairing.grid) == pairing.grid &&
           corrections.container.value_or(container) == container;
  });
  if (roles.pairings.empty()) return roles;
  const Pairing& pairing = roles.pairings.front();
  roles.track = follow_search(trace, pairing);
  const Contents contents = contents_for(trace, pairing, roles.track);
  if (corrections.maze) {
    place_maze(trace, contents, *corrections.maze, roles);
  } else if (pairing.has_walls || corrections.grid == pairing.grid) {
    read_maze(trace, contents, corrections, roles);
  }
  finish_track(trace, roles);
  return roles;
}

Roles same_roles(Trace& trace, const Trace& own_trace, const Roles& own, const Maze& maze,
                 const std::vector<int>& cells) {
  const auto same_grid = [&](int id) {
    return counterpart(own_trace, own_trace.grids, id, trace, trace.grids);
  };
  const Pairing& own_pairing = own.pairings.front();
  Pairing pairing{.fields = own_pairing.fields, .has_walls = true};
  const auto prepare = [&](int own_id, int id) {
    if (own_trace.grids[own_id].is_folded) fold(trace.grids[id], own_trace.grids[own_id].cols);
    flag_scans(trace.grids[id]);
    return id;
  };
  const std::optional<int> grid = same_grid(own_pairing.grid);
  if (!grid) return {};
  pairing.grid = prepare(own_pairing.grid, *grid);
  for (const auto [own_id, shift] : own_pairing.companions) {
    if (const std::optional<int> id = same_grid(own_id))
      pairing.companions.push_back({prepare(own_id, *id), shift});
  }
  add_marks_as_sequences(trace);
  const std::optional<int> sequence =
      counterpart(own_trace, own_trace.sequences, own_pairing.sequence, trace, trace.sequences);
  if (!sequence) return {};
  pairing.sequence = *sequence;

  Roles roles = own;
  roles.pairings = {pairing};
  roles.track = follow_search(trace, pairing);
  if (roles.track.deeds.empty() || roles.track.start != maze.start + own.origin) return {};
  // So short a walk may not show how its container is used.
  roles.track.leaving = own.track.leaving;
  roles.track.is_path &= own.track.is_path;
  const Contents contents = contents_for(trace, pairing, roles.track);
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (maze.cell(at) != maze.start && contents[maze.cell(at) + own.origin] != cells[at]) return {};
  }
  roles.maze = maze;
  roles.cells = cells;
  for (ValueCount& value : roles.values)
    value.count = static_cast<int>(std::ranges::count(cells, value.value));
  finish_track(trace, roles);
  return roles;
}

}  // namespace mazewalk::trace
