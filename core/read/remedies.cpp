#include "core/read/remedies.hpp"

#include <algorithm>

#include "core/read/ends/ends.hpp"

namespace mazewalk::reader {
namespace {

using Remedies = std::vector<ReadOptions>;

constexpr std::size_t most_remedies = 3;

bool is_users(const std::optional<End>& end) { return end && end->line == 0; }

// The program's ends as open cells of the maze. It may put x before y, and may count from 1 if it must.
// Ends that the user chose are left out.
Remedies coded_readings(const Findings& findings, const Maze& maze) {
  Remedies readings;
  for (int base = 0; base <= 1 && readings.empty(); ++base) {
    for (const bool is_turned : {false, true}) {
      bool fits = true;
      const auto place = [&](const std::optional<End>& coded,
                             const std::optional<End>& chosen) -> std::optional<Cell> {
        if (!coded) return std::nullopt;
        const Cell cell =
            (is_turned ? Cell{coded->cell.col, coded->cell.row} : coded->cell) - Cell{base, base};
        fits = fits && maze.is_open(cell);
        return is_users(chosen) ? std::nullopt : std::optional(cell);
      };
      const ReadOptions reading{.start = place(findings.coded.start, findings.chosen.start),
                                .exit = place(findings.coded.exit, findings.chosen.exit)};
      const bool is_new =
          readings.empty() || readings[0].start != reading.start || readings[0].exit != reading.exit;
      if (fits && is_new) readings.push_back(reading);
    }
  }
  return readings;
}

ReadOptions walls_where(const Legend& legend, auto is_wall) {
  ReadOptions options;
  options.wall.emplace();
  for (const Use& use : legend) {
    if (is_wall(use)) options.wall->emplace_back(use.name);
  }
  return options;
}

Remedies other_grids(const std::vector<GridPlace>& grids) {
  Remedies remedies;
  for (int place = 0; place < std::ssize(grids) && remedies.size() < most_remedies; ++place) {
    if (grids[place].is_likely && !grids[place].is_read) remedies.push_back({.grid = place + 1});
  }
  return remedies;
}

Remedies other_marks(const Findings& findings, Meaning meaning, Cell taken) {
  Remedies remedies;
  for (const Use& use : findings.legend) {
    for (int row = 0; use.meaning == meaning && row < findings.grid.height(); ++row) {
      const std::vector<Symbol>& cells = findings.grid.rows[row].cells;
      for (int col = 0; col < std::ssize(cells) && remedies.size() < most_remedies; ++col) {
        if (cells[col] != use.symbol || Cell{row, col} == taken) continue;
        remedies.emplace_back();
        (meaning == Meaning::start ? remedies.back().start : remedies.back().exit) = Cell{row, col};
      }
    }
  }
  return remedies;
}

// The mark that was taken for the start as the exit, and the start where it would then be.
Remedies swapped_ends(const Findings& findings, Maze maze) {
  if (!place_ends(maze, {findings.chosen.exit, findings.chosen.start})) return {};
  return {{.start = maze.start, .exit = maze.exit}};
}

// The exit where it would be if no symbol marked it.
Remedies unmarked_exit(const Findings& findings, Maze maze) {
  const Cell taken = maze.exit;
  if (!place_ends(maze, {findings.chosen.start, std::nullopt}) || maze.exit == taken) return {};
  return {{.exit = maze.exit}};
}

Remedies other_meanings(const Problem& warning, const Findings& findings) {
  const Legend& legend = findings.legend;
  const auto doubted = std::ranges::find(legend, warning.text, &Use::name);
  if (doubted == legend.end() || doubted->symbol == blank) return {};
  ReadOptions flipped = walls_where(
      legend, [&](const Use& use) { return (use.meaning == Meaning::wall) != (&use == &*doubted); });
  if (flipped.wall->empty()) {
    // A maze has walls, so they are then the commonest of the other symbols.
    const auto count = [](const Use& use) {
      return use.meaning == Meaning::wall || is_mark(use.meaning) ? 0 : use.count;
    };
    const Use& other = *std::ranges::max_element(legend, {}, count);
    if (count(other) == 0) return {};
    flipped.wall->emplace_back(other.name);
  }
  if (doubted->count > 1 || warning.code == Code::guessed_wall || warning.code == Code::guessed_exit)
    return {flipped};
  // A symbol that occurs once may mark an end.
  const bool is_wall = doubted->meaning == Meaning::wall;
  const auto walls = is_wall ? flipped.wall : std::nullopt;
  Remedies remedies;
  if (!is_wall || (findings.chosen.start && findings.chosen.exit)) remedies.push_back(flipped);
  if (!findings.chosen.start) remedies.push_back({.wall = walls, .start = doubted->first.cell});
  if (!findings.chosen.exit) remedies.push_back({.wall = walls, .exit = doubted->first.cell});
  return remedies;
}

Remedies remedies_for(const Problem& warning, const Findings& findings, const Reading& reading) {
  const Cell taken{warning.numbers[1], warning.numbers[2]};
  switch (warning.code) {
    case Code::several_grids: return other_grids(reading.grids);
    case Code::several_starts: return other_marks(findings, Meaning::start, taken);
    case Code::several_exits: return other_marks(findings, Meaning::exit, taken);
    case Code::maybe_inverted:
      return {walls_where(findings.legend, [](const Use& use) { return use.meaning == Meaning::open; })};
    case Code::maybe_swapped: return reading.maze ? swapped_ends(findings, *reading.maze) : Remedies{};
    case Code::ends_in_code: return coded_readings(findings, *reading.maze);
    case Code::key_disagrees: return {findings.keyed};
    case Code::guessed_exit:
      if (usual_meaning(warning.text) != Meaning::wall) return unmarked_exit(findings, *reading.maze);
      [[fallthrough]];
    case Code::unknown_symbol:
    case Code::guessed_wall:
    case Code::lone_wall: return other_meanings(warning, findings);
    default: return {};
  }
}

}  // namespace

void doubt_coded_ends(const Findings& findings, Reading& reading) {
  const auto& [start, exit] = findings.coded;
  const Maze& maze = *reading.maze;
  const auto is_understood = [&](const Problem& warning) {
    return warning.code == Code::ignored_line && findings.grid.form != Form::array &&
           ((start && start->line == warning.line) || (exit && exit->line == warning.line));
  };
  const Remedies readings = coded_readings(findings, maze);
  // Against a mark, only ends that fit the maze count.
  const auto is_in_doubt = [&](const std::optional<End>& chosen) {
    return !chosen || (!is_users(chosen) && !readings.empty());
  };
  const bool has_start = start && is_in_doubt(findings.chosen.start);
  const bool has_exit = exit && is_in_doubt(findings.chosen.exit);
  const auto agrees = [&](const ReadOptions& ends) {
    return ends.start.value_or(maze.start) == maze.start && ends.exit.value_or(maze.exit) == maze.exit;
  };
  std::erase_if(reading.warnings, is_understood);
  if ((!has_start && !has_exit) || std::ranges::any_of(readings, agrees)) return;
  warn(reading.warnings, Code::ends_in_code, has_start ? start->line : exit->line,
       {maze.start.row, maze.start.col, maze.exit.row, maze.exit.col});
}

void add_remedies(const Findings& findings, Reading& reading) {
  for (const Problem& warning : reading.warnings)
    reading.remedies.push_back(remedies_for(warning, findings, reading));
}

}  // namespace mazewalk::reader
