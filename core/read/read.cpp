#include "core/read/read.hpp"

#include <algorithm>

#include "core/read/ends/ends.hpp"
#include "core/read/ends/note.hpp"
#include "core/read/find/find.hpp"
#include "core/read/remedies.hpp"
#include "core/read/shape/shape.hpp"
#include "core/read/symbols/key.hpp"
#include "core/read/text/tidy.hpp"

namespace mazewalk {
namespace {

using namespace reader;

// An .xlsx is a zip. An .xls has a control character third, whatever the two bytes before it were decoded as.
bool is_spreadsheet_file(std::string_view text) {
  return text.starts_with("PK\3\4") || (text.substr(0, 7).contains('\x11') && text.contains('\0'));
}

Maze walls_of(const SymbolGrid& grid, const Legend& legend, std::size_t symbols) {
  std::vector<std::uint8_t> is_wall(symbols);
  for (const Use& use : legend) is_wall[use.symbol] = use.meaning == Meaning::wall ? 1 : 0;
  Maze maze = filled_maze(grid.height(), grid.width(), false);
  std::uint8_t* wall = maze.walls.data();
  for (const Row& row : grid.rows) {
    for (const Symbol symbol : row.cells) *wall++ = is_wall[symbol];
  }
  return maze;
}

// Courses disagree about 0 and 1, and about nothing else.
bool has_ones_as_walls(const Legend& legend) {
  return std::ranges::any_of(legend, [](const Use& use) {
    return use.meaning == Meaning::wall &&
           (use.name == "1" || use.name == "true" || use.name == "True" || use.name == "TRUE");
  });
}

Result<void> read_into(Reading& reading, std::string& text, const ReadOptions& options) {
  if (is_spreadsheet_file(text)) return fail(Code::spreadsheet_file);
  if (auto done = tidy(text); !done) return done;
  Symbols symbols;
  Result<SymbolGrid> grid = find_grid(text, options.grid, symbols, reading.grids);
  if (!grid) return std::unexpected(grid.error());
  if (auto done = shape(*grid, symbols); !done) return done;
  const Ends noted = noted_ends(text);
  const Ends stated = read_nearby_lines(text, *grid, reading.grids);

  const Legend legend = make_legend(*grid, symbols, options);
  reading.symbols = list_symbols(legend);
  if (auto checked = check_legend(legend, options); !checked) return checked;
  reading.maze = walls_of(*grid, legend, symbols.size());
  reading.warnings = std::move(grid->warnings);

  const Ends chosen = chosen_ends(options, legend, noted.start ? noted : stated, reading.warnings);
  Result<void> placed = place_ends(*reading.maze, chosen);
  const ReadOptions keyed = doubt_key(text, legend, options, reading);
  if (!options.wall && !keyed.wall && !noted.start && has_ones_as_walls(legend) &&
      looks_inverted(*reading.maze, chosen)) {
    warn(reading.warnings, Code::maybe_inverted, grid->rows.front().line);
  }
  // Mazewalk's own note is exact, so nothing that the program seems to say casts doubt on it.
  const Ends coded = noted.start ? Ends{} : coded_ends(text, *grid, *reading.maze);
  const Findings findings{*grid, legend, chosen, coded, keyed};
  if (placed) doubt_coded_ends(findings, reading);
  add_remedies(findings, reading);
  return placed;
}

}  // namespace

Reading read_text(std::string text, const ReadOptions& options) {
  Reading reading;
  if (auto done = read_into(reading, text, options); !done) reading.maze = std::unexpected(done.error());
  return reading;
}

}  // namespace mazewalk
