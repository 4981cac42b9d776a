#include "core/read/picture/marks.hpp"

#include "core/read/picture/ink.hpp"

namespace mazewalk::picture {
namespace {

struct Tally {
  int count = 0;
  Cell first{};
  Cell last{};

  void add(Cell cell) {
    if (count++ == 0) first = cell;
    last = cell;
  }
};

struct Tallies {
  Tally all{};
  std::array<Tally, sign_count> by_sign{};

  std::optional<Cell> only(Sign sign) const {
    const Tally& tally = by_sign[static_cast<int>(sign)];
    return tally.count == 1 ? std::optional(tally.first) : std::nullopt;
  }
};

MarkedEnds ends_from(const Tallies& tallies) {
  using enum Sign;
  const Tally& all = tallies.all;
  // Mazewalk's own ring and green flag are known among all the marks of a walk.
  if (tallies.only(ring) && tallies.only(green)) return {tallies.only(ring), tallies.only(green), all.count};
  MarkedEnds ends{.marks = all.count};
  const int letters = (tallies.only(letter_s) ? 1 : 0) + (tallies.only(letter_e) ? 1 : 0);
  const bool has_letter = letters >= (all.count <= 2 ? 1 : 2);
  ends.start = tallies.only(has_letter ? letter_s : green);
  ends.exit = tallies.only(has_letter ? letter_e : red);
  if (tallies.only(ring) && !ends.exit && !has_letter) ends.start = tallies.only(ring);
  const bool are_both_known = ends.start && ends.exit;
  ends.is_guess = all.count > 2 || (all.count > 0 && !are_both_known && !(has_letter && all.count == 2));
  if (all.count > 2 || all.count == 0) return ends;
  if (!ends.start && ends.exit != all.first) ends.start = all.first;
  if (!ends.start && ends.exit != all.last) ends.start = all.last;
  if (!ends.exit && ends.start != all.last) ends.exit = all.last;
  if (!ends.exit && ends.start != all.first) ends.exit = all.first;
  return ends;
}

}  // namespace

bool has_ink(const Pixels& pixels, const Shading& shading, Cell cell) {
  return sign_in(pixels, shading.lattice.inside(cell), shading.contrast()) != Sign::none;
}

MarkedEnds find_marked_ends(const Pixels& pixels, const Shading& shading, std::array<bool, 4> is_wall) {
  const Cell size = shading.lattice.size();
  const Shade commoner =
      shading.count(Shade::dark) > shading.count(Shade::light) ? Shade::dark : Shade::light;
  // With no walls to compare, the lines tell how strong ink is.
  const bool has_both = shading.count(Shade::dark) > 0 && shading.count(Shade::light) > 0;
  const int contrast = has_both ? shading.contrast() : shading.lattice.contrast;
  const bool has_room_for_signs = shading.lattice.rulings[0].pitch() >= least_signed_cell;
  if (!has_room_for_signs && shading.count(Shade::rare) == 0) return {};
  Tallies tallies;
  for (int row = 0; row < size.row; ++row) {
    for (int col = 0; col < size.col; ++col) {
      const Shade shade = shading.at({row, col});
      if (is_wall[static_cast<int>(shade)]) continue;
      const Box box = shading.lattice.inside({row, col});
      Sign sign = has_room_for_signs ? sign_in(pixels, box, contrast) : Sign::none;
      const bool is_coloured =
          shade == Shade::rare ||
          (shade != commoner && !is_wall[static_cast<int>(commoner)] && shading.count(shade) <= 2);
      if (is_coloured && (sign == Sign::none || sign == Sign::other))
        sign = sign_of(ground_of(pixels, box).colour);
      if (sign == Sign::none) continue;
      tallies.all.add({row, col});
      tallies.by_sign[static_cast<int>(sign)].add({row, col});
    }
  }
  return ends_from(tallies);
}

}  // namespace mazewalk::picture
