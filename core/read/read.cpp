#include "core/read/read.hpp"

#include <algorithm>

#include "core/read/ends.hpp"
#include "core/read/find.hpp"
#include "core/read/lines.hpp"
#include "core/read/shape.hpp"
#include "core/read/tidy.hpp"

namespace mazewalk {
namespace {

using namespace reader;

Result<Grid> find_grid(std::string_view text, Symbols& symbols) {
  if (is_moving_ai(text)) return read_moving_ai(text, symbols);
  Contest contest(symbols);
  if (auto done = find_arrays(text, symbols, contest); !done) return std::unexpected(done.error());
  if (!contest.is_convincing()) {
    Contest blocks(symbols);
    if (auto done = find_blocks(text, symbols, blocks); !done) return std::unexpected(done.error());
    contest.merge(blocks);
  }
  if (contest.has_winner()) return contest.take_winner();
  return fail(text.contains("\uFFFD") ? Code::bad_encoding : Code::no_maze);
}

Result<void> shape(Grid& grid, Symbols& symbols) {
  if (grid.form == Form::table) crop_margins(grid);
  if (grid.form != Form::moving_ai) strip_labels(grid, symbols);
  if (grid.form == Form::drawing && !grid.has_exact_edges) align_first_row(grid);
  if (grid.form != Form::array && !grid.has_exact_edges) crop_margins(grid);
  if (grid.form == Form::drawing) {
    narrow_drawing(grid, symbols);
    thicken_walls(grid, symbols);
  }
  return square_up(grid, symbols);
}

Maze walls_of(const Grid& grid, const Legend& legend, std::size_t symbols) {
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

}  // namespace

Reading read_text(std::string text, const ReadOptions& options) {
  if (auto done = tidy(text); !done) return {std::unexpected(done.error())};
  Symbols symbols;
  Result<Grid> grid = find_grid(text, symbols);
  if (!grid) return {std::unexpected(grid.error())};
  if (auto done = shape(*grid, symbols); !done) return {std::unexpected(done.error())};
  const Ends noted = noted_ends(text);
  const Ends stated = read_surroundings(text, *grid);

  const Legend legend = make_legend(*grid, symbols, options);
  if (auto checked = check_legend(legend, options); !checked) {
    return {std::unexpected(checked.error()), {}, list_symbols(legend)};
  }
  Reading reading{walls_of(*grid, legend, symbols.size()), std::move(grid->warnings), list_symbols(legend)};

  const Ends chosen = chosen_ends(options, legend, noted.start ? noted : stated, reading.warnings);
  const Result<void> placed = place_ends(*reading.maze, chosen);
  if (!options.wall && !noted.start && has_ones_as_walls(legend) && looks_inverted(*reading.maze, chosen)) {
    warn(reading.warnings, Code::maybe_inverted, grid->rows.front().line);
  }
  if (placed && grid->form == Form::array) doubt_coded_ends(text, *reading.maze, chosen, reading.warnings);
  if (!placed) reading.maze = std::unexpected(placed.error());
  return reading;
}

}  // namespace mazewalk
