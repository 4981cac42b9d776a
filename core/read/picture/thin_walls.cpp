#include "core/read/picture/thin_walls.hpp"

namespace mazewalk::picture {
namespace {

// The place for a wall before one room, on one axis.
struct Gap {
  int axis;
  int line;
  int along;

  Cell room(int at) const { return axis == 0 ? Cell{at, along} : Cell{along, at}; }
  Cell cell() const { return axis == 0 ? Cell{2 * line, (2 * along) + 1} : Cell{(2 * along) + 1, 2 * line}; }
};

// Where two rooms of different colours meet, blur mixes them. That is no ink.
int distance_from_mixes(Colour colour, Colour a, Colour b) {
  int least = distance(colour, a);
  const Colour half = (a + b) / 2;
  for (const Colour mix : {(a + half) / 2, half, (half + b) / 2, b})
    least = std::min(least, distance(colour, mix));
  return least;
}

// Summed across the line, so that blur does not lessen it.
int ink_in(const Pixels& pixels, const Lattice& lattice, Gap gap, Colour floor) {
  const Ruling& ruling = lattice.rulings[gap.axis];
  const Span span = lattice.rulings[1 - gap.axis].inside(gap.along);
  const int middle = ruling.lines[gap.line];
  const int reach = (ruling.line_width / 2) + std::min(2 * pixel, ruling.pitch() / 6);
  const auto ground = [&](int at) {
    if (at >= 0 && at < ruling.count()) return ground_of(pixels, lattice.inside(gap.room(at))).colour;
    // Beyond an outer line lies the page, which counts as ground only if it cannot be the walls' colour.
    const int place = middle + ((at < 0 ? -1 : 1) * (reach + pixel));
    const Colour page = average(pixels, box_on(gap.axis, {place, place}, span));
    return floor.tone() > 128 && page.tone() > floor.tone() ? page : floor;
  };
  const Colour before = ground(gap.line - 1);
  const Colour after = ground(gap.line);
  Pair<int> ink{};
  // A path may be drawn through the middle of an opening, so each side of the middle is tried.
  for (const int part : {0, 1}) {
    const Span along{span.at_percent(20 + (part * 48)), span.at_percent(32 + (part * 48))};
    for (int place = middle - reach; place <= middle + reach; place += pixel) {
      const Colour colour = average(pixels, box_on(gap.axis, {place, place}, along));
      ink[part] += std::max(distance_from_mixes(colour, before, after) - (least_contrast / 3), 0);
    }
  }
  return std::min(ink[0], ink[1]);
}

// An outer line may be thicker than the rest, or have a page of another colour behind it. Most of it is
// wall, so an opening is known by the ink that it lacks. This puts its inks on the scale of the inner lines.
void rescale_outer_line(std::span<int> inks, Span levels) {
  const auto mean_from = [&](std::int64_t least) {
    std::int64_t sum = 0;
    int count = 0;
    for (const int ink : inks) {
      sum += ink >= least ? ink : 0;
      count += ink >= least ? 1 : 0;
    }
    return static_cast<int>(sum / count);
  };
  const int usual = mean_from(mean_from(0));
  if (usual < levels.at_percent(30)) return;
  const int full = std::min(levels.length(), usual);
  // Where the page is as dark as the walls, an opening lacks only the inner half of the line.
  for (int& ink : inks)
    ink = levels.end - static_cast<int>(std::int64_t{usual - ink} * 2 * levels.length() / std::max(full, 1));
}

std::vector<Gap> all_gaps(const Lattice& lattice) {
  std::vector<Gap> gaps;
  for (const int axis : {0, 1}) {
    for (int line = 0; line <= lattice.rulings[axis].count(); ++line) {
      for (int along = 0; along < lattice.rulings[1 - axis].count(); ++along)
        gaps.push_back({axis, line, along});
    }
  }
  return gaps;
}

std::vector<Shade> closed_rooms(Cell size) {
  const int width = (2 * size.col) + 1;
  std::vector<Shade> shades(((2 * size.row) + 1) * width, Shade::dark);
  for (int row = 1; row < 2 * size.row; row += 2) {
    for (int col = 1; col < width; col += 2) shades[(row * width) + col] = Shade::light;
  }
  return shades;
}

// The usual ink of an opening and of a wall, if the inks fall into two such groups.
std::optional<Span> two_levels(const std::vector<int>& inks) {
  Span levels{0, 0};
  for (const int ink : inks) levels.end = std::max(levels.end, ink);
  Pair<int> counts{};
  for (int round = 0; round < 4; ++round) {
    Pair<std::int64_t> sums{};
    counts = {};
    for (const int ink : inks) {
      const int group = ink > levels.at_percent(35) ? 1 : 0;
      sums[group] += ink;
      ++counts[group];
    }
    if (counts[0] == 0 || counts[1] == 0) return std::nullopt;
    levels = {static_cast<int>(sums[0] / counts[0]), static_cast<int>(sums[1] / counts[1])};
  }
  if (std::min(counts[0], counts[1]) * 10 < std::ssize(inks) || levels.end < (3 * levels.begin) + 30)
    return std::nullopt;
  return levels;
}

}  // namespace

std::optional<ThinWalls> find_thin_walls(const Pixels& pixels, const Shading& rooms) {
  const Lattice& lattice = rooms.lattice;
  const Cell size = lattice.size();
  const bool is_floor_dark = rooms.count(Shade::dark) > rooms.count(Shade::light);
  const Shade floor = is_floor_dark ? Shade::dark : Shade::light;
  const Shade other = is_floor_dark ? Shade::light : Shade::dark;
  // Rooms may be coloured to show a path, but many in a plain colour are walls.
  const int most_others = rooms.colour(other).is_vivid() ? size.row * size.col / 2 : 2;
  const int pitch = std::min(lattice.rulings[0].pitch(), lattice.rulings[1].pitch());
  if (rooms.count(other) > most_others || pitch < 3 * pixel || 2 * std::max(size.row, size.col) >= max_side)
    return std::nullopt;

  const std::vector<Gap> gaps = all_gaps(lattice);
  const auto is_outer = [&](Gap gap) {
    return gap.line == 0 || gap.line == lattice.rulings[gap.axis].count();
  };
  std::vector<int> inks;
  std::vector<int> inner_inks;
  for (const Gap gap : gaps) {
    inks.push_back(ink_in(pixels, lattice, gap, rooms.colour(floor)));
    if (!is_outer(gap) && rooms.at(gap.room(gap.line - 1)) == floor && rooms.at(gap.room(gap.line)) == floor)
      inner_inks.push_back(inks.back());
  }
  const std::optional<Span> levels = two_levels(inner_inks);
  if (!levels) return std::nullopt;

  const std::vector<int> plain_inks = inks;
  for (std::size_t at = 0; at < gaps.size(); ++at) {
    if (!is_outer(gaps[at]) || gaps[at].along > 0) continue;
    rescale_outer_line(std::span(inks).subspan(at, lattice.rulings[1 - gaps[at].axis].count()), *levels);
  }

  const int width = (2 * size.col) + 1;
  ThinWalls walls{closed_rooms(size)};
  int openings = 0;
  for (std::size_t at = 0; at < gaps.size(); ++at) {
    const Cell cell = gaps[at].cell();
    // A coloured room hides some of the ink beside it, which must not pass for an opening.
    const bool is_by_colour = rooms.at(gaps[at].room(std::max(gaps[at].line - 1, 0))) != floor;
    const int ink = is_by_colour ? plain_inks[at] : inks[at];
    const bool is_open = ink <= levels->at_percent(30);
    if (is_open) walls.shades[(cell.row * width) + cell.col] = Shade::light;
    openings += is_open && is_outer(gaps[at]) ? 1 : 0;
    const bool is_faint = ink > levels->at_percent(18) && ink < levels->at_percent(45);
    if (is_faint && walls.unclear++ == 0) walls.first_unclear = cell;
  }
  walls.is_enclosed = openings <= 2;
  // Grid lines that resizing has thinned out are not walls.
  if (!walls.is_enclosed && rooms.count(other) > 2) return std::nullopt;
  return walls;
}

}  // namespace mazewalk::picture
