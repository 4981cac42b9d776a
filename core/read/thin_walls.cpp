#include <numeric>

#include "core/read/shape.hpp"
#include "core/text.hpp"

namespace mazewalk::reader {
namespace {

// The ways in which a character's strokes leave it.
enum Arm : std::uint8_t { left = 1, right = 2, up = 4, down = 8, across = left | right, upright = up | down };

int arms_of(std::string_view symbol) {
  // Indexed by the arms.
  constexpr std::array<std::string_view, 16> characters{"",     "╴╸",  "╶╺",  "-_=─━═—‾", "╵╹",   "┘┛╝╯",
                                                        "└┗╚╰", "┴┻╩", "╷╻",  "┐┓╗╮",     "┌┏╔╭", "┬┳╦",
                                                        "|│┃║", "┤┫╣", "├┣╠", "+┼╋╬"};
  for (int arms = 1; arms < 16 && is_one_character(symbol); ++arms) {
    for (std::string_view rest = characters[arms]; !rest.empty();) {
      if (take_character(rest) == symbol) return arms;
    }
  }
  return 0;
}

// Evenly spaced places along one axis.
struct Ruling {
  int first = -1;
  int last = -1;
  int pitch = 0;

  void add(int place) {
    if (first >= 0 && pitch != 1) pitch = std::gcd(pitch, place - first);
    first = first < 0 ? place : std::min(first, place);
    last = std::max(last, place);
  }
  int blocks() const { return (2 * (last - first) / pitch) + 1; }
};

class Lattice {
 public:
  Lattice(const Grid& grid, Symbols& symbols)
      : grid_(&grid),
        post_(symbols.of("+")),
        bar_(symbols.of("|")),
        dash_(symbols.of("-")),
        underscore_(symbols.of("_")) {
    for (std::size_t symbol = 0; symbol < symbols.size(); ++symbol)
      arms_.push_back(arms_of(symbols.name(symbol)));
    // Whatever stands in the corner, such as the "o" of micromouse files, is a post.
    const Symbol corner = grid.at(0, 0);
    const bool is_mark =
        symbols.meaning(corner) == Meaning::start || symbols.meaning(corner) == Meaning::exit;
    if (arms_[corner] == 0 && !is_mark) corner_ = corner;
    for (int row = 0; row < grid.height(); ++row) survey(row, symbols);
    const bool has_tall_cells = rows_.pitch > 1 || is_underscored_ || grid.at(0, 0) != post_;
    is_regular_ = has_tall_cells && (cols_.pitch > 1 || !has_ascii_);
  }

  bool is_drawn_with_lines() const { return rows_.pitch > 0 && cols_.pitch > 0 && has_bars_ && !has_blocks_; }
  bool is_regular() const { return is_regular_; }
  bool is_too_large() const { return rows_.blocks() > max_side || cols_.blocks() > max_side; }

  // Nothing, if some character has no place in the lattice.
  std::optional<std::vector<Row>> blocks() {
    std::vector<Row> rows(rows_.blocks(), {std::vector<Symbol>(cols_.blocks()), 0});
    for (int row = 0; row < std::ssize(rows); ++row) {
      const int top = rows_.first + (row / 2 * rows_.pitch);
      rows[row].line = grid_->rows[top + (row % 2)].line;
      for (int col = 0; col < cols_.blocks(); ++col) {
        const int side = cols_.first + (col / 2 * cols_.pitch);
        if (row % 2 == 0) rows[row].cells[col] = col % 2 == 0 ? post_ : wall_across(top, side);
        if (row % 2 == 1 && col % 2 == 0) rows[row].cells[col] = wall_down(top, side);
      }
    }
    for (int row = 0; row < grid_->height(); ++row) place_marks(row, rows);
    return is_regular_ ? std::optional(std::move(rows)) : std::nullopt;
  }

 private:
  int arms(int row, int col) const { return arms_[grid_->at(row, col)]; }

  void survey(int row, const Symbols& symbols) {
    const std::vector<Symbol>& cells = grid_->rows[row].cells;
    const bool is_ruled =
        std::ranges::any_of(cells, [&](Symbol symbol) { return (arms_[symbol] & across) != 0; });
    if (is_ruled) rows_.add(row);
    for (int col = 0; col < std::ssize(cells); ++col) {
      const Symbol symbol = cells[col];
      const bool is_post = is_ruled && symbol == corner_ && symbol != blank;
      if ((arms_[symbol] & upright) != 0 || is_post) cols_.add(col);
      has_bars_ |= (arms_[symbol] & upright) != 0 && symbol != post_;
      has_ascii_ |= symbol == bar_;
      has_blocks_ |= arms_[symbol] == 0 && !is_post && symbols.meaning(symbol) == Meaning::wall &&
                     symbols.name(symbol) != "*" && ++other_walls_ > 2;
      is_underscored_ |= symbol == underscore_;
    }
  }

  Symbol wall_across(int top, int side) {
    if (cols_.pitch == 1) return (arms(top, side) & right) != 0 ? dash_ : blank;
    int strokes = 0;
    for (int col = side + 1; col < side + cols_.pitch; ++col) strokes += arms(top, col) == across ? 1 : 0;
    // A door is a gap in the middle, and a dashed wall is all middle; anything else is a slip.
    const bool is_wall = arms(top, side + (cols_.pitch / 2)) == across;
    const bool is_even = arms(top, side + 1) == arms(top, side + cols_.pitch - 1);
    if (strokes > 0 && strokes < cols_.pitch - 1 && (!is_even || cols_.pitch > 4)) is_regular_ = false;
    return is_wall ? dash_ : blank;
  }

  Symbol wall_down(int top, int side) {
    if (rows_.pitch == 1 && !is_underscored_) {
      is_regular_ = is_regular_ && !has_ascii_;
      return (arms(top, side) & down) != 0 ? bar_ : blank;
    }
    const bool is_wall = (arms(top + 1, side) & upright) != 0;
    for (int row = top + 2; row < top + rows_.pitch; ++row) {
      if (((arms(row, side) & upright) != 0) != is_wall) is_regular_ = false;
    }
    return is_wall ? bar_ : blank;
  }

  void place_marks(int row, std::vector<Row>& blocks) {
    const auto block_of = [](const Ruling& ruling, int place) {
      const int offset = std::clamp(place, ruling.first, ruling.last) - ruling.first;
      return (offset / ruling.pitch * 2) + (offset % ruling.pitch == 0 ? 0 : 1);
    };
    int block_row = block_of(rows_, row);
    // An underscore is the floor of the cell in its own line.
    if (is_underscored_ && block_row % 2 == 0 && block_row > 0 && row <= rows_.last) --block_row;
    for (int col = 0; col < std::ssize(grid_->rows[row].cells); ++col) {
      const Symbol symbol = grid_->at(row, col);
      const int block_col = block_of(cols_, col);
      const bool is_outside = row < rows_.first || row > rows_.last || col < cols_.first || col > cols_.last;
      if (is_outside && (arms_[symbol] & upright) != 0) is_regular_ = false;
      if (symbol == blank || arms_[symbol] != 0 || (symbol == corner_ && block_col % 2 == 0)) continue;
      Symbol& block = blocks[block_row].cells[block_col];
      if (block != blank && block != symbol) is_regular_ = false;
      block = symbol;
    }
  }

  const Grid* grid_;
  Symbol post_;
  Symbol bar_;
  Symbol dash_;
  Symbol underscore_;
  Symbol corner_ = blank;
  std::vector<std::uint8_t> arms_;
  Ruling rows_;
  Ruling cols_;
  int other_walls_ = 0;
  bool has_bars_ = false;
  bool has_ascii_ = false;
  bool has_blocks_ = false;
  bool is_underscored_ = false;
  bool is_regular_ = false;
};

}  // namespace

bool is_stroke(std::string_view symbol) { return arms_of(symbol) != 0; }

Result<void> thicken_walls(Grid& grid, Symbols& symbols) {
  Lattice lattice(grid, symbols);
  if (!lattice.is_drawn_with_lines()) return {};
  const int line = grid.rows.front().line;
  if (lattice.is_regular() && lattice.is_too_large()) return too_large(line);
  if (auto blocks = lattice.is_regular() ? lattice.blocks() : std::nullopt) {
    grid.rows = std::move(*blocks);
    grid.form = Form::thin_walls;
  } else {
    // Character by character, the ways through it are still the same.
    warn(grid.warnings, Code::uneven_drawing, line);
  }
  return {};
}

}  // namespace mazewalk::reader
