#include "core/read/picture/border.hpp"

namespace mazewalk::picture {

Box all_cells(const Shading& shading) {
  return {Span{0, shading.lattice.size().row}, Span{0, shading.lattice.size().col}};
}

Border border_of(const Shading& shading, const Box& cells, Shade shade) {
  Border border;
  for (const Side side : sides) {
    const Span span = cells[1 - side.axis];
    int gaps = 0;
    for (int along = span.begin; along < span.end; ++along)
      gaps += shading.at(side.cell(cells, along)) == shade ? 0 : 1;
    if (gaps > 2 || gaps * 2 >= span.length()) continue;
    ++border.closed_sides;
    border.gaps += gaps;
  }
  return border;
}

int dark_sides(const Shading& shading) {
  return border_of(shading, all_cells(shading), Shade::dark).closed_sides;
}

bool is_enclosed_by(const Shading& shading, Shade shade) {
  return border_of(shading, all_cells(shading), shade).encloses();
}

bool is_mostly_dark(const Shading& shading) {
  return shading.count(Shade::dark) * 3 > shading.count(Shade::light) * 4 && is_dark_joined(shading) &&
         dark_sides(shading) < 2;
}

bool is_dark_joined(const Shading& shading) {
  // Cells joined without loops share one side fewer than there are cells.
  const Cell size = shading.lattice.size();
  const auto dark = [&](int row, int col) {
    return row >= 0 && col >= 0 && shading.at({row, col}) != Shade::light ? 1 : 0;
  };
  int cells = 0;
  int shared = 0;
  for (int row = 0; row < size.row; ++row) {
    for (int col = 0; col < size.col; ++col) {
      cells += dark(row, col);
      shared += dark(row, col) * (dark(row - 1, col) + dark(row, col - 1));
    }
  }
  return cells >= 7 && shared >= cells - 1 && cells * 4 >= size.row * size.col;
}

}  // namespace mazewalk::picture
