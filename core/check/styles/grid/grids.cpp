// The maze printed again, with or without a path painted on it. Lines are such a grid if they have the
// maze's shape, or if its walls can be seen in them.
#include <algorithm>

#include "core/check/styles/grid/frame.hpp"
#include "core/check/styles/grid/painting.hpp"
#include "core/check/styles/grid/rows.hpp"
#include "core/check/styles/list.hpp"

namespace mazewalk::checker {
namespace {

// Room for an indent, or for the numbers of the rows.
constexpr int most_skipped_columns = 10;
constexpr int most_skipped_fields = 2;
// So many do not line up in other text by chance.
constexpr int enough_walls = 20;

// One way to lay the maze over some rows.
struct Placing {
  const Frame* frame;
  Layout layout;
  int skip;
  std::size_t first;

  // Two or three numbers on a line are as likely to be a cell as a row.
  bool is_narrow() const { return layout.pitch == 0 && frame->width() <= 3; }
};

class GridFinder {
 public:
  GridFinder(Task& task, Output& output, std::vector<Answer>& answers)
      : task_(task),
        output_(output),
        answers_(answers),
        rows_(rows_of(output, task.maze)),
        frames_(frames_of(task.maze)),
        effort_((4 * output.text().size()) + (1 << 20)) {}

  void find() {
    for (const Frame& frame : frames_) {
      for (const Layout layout : {layouts[0], layouts[1]}) find_by_shape(frame, layout);
    }
    for (std::size_t first = 0; first < rows_.size() && effort_ > 0; ++first) {
      for (const Frame& frame : frames_) {
        if (could_begin(frame, first)) find_by_walls(frame, first);
      }
    }
  }

 private:
  enum class Trust : std::uint8_t { shape, walls_or_path, walls };

  // Runs of rows with just as many cells as the maze has columns.
  void find_by_shape(const Frame& frame, Layout layout) {
    const auto fits = [&](const Row& row) {
      return !row.is_read && (layout.pitch == 0 ? row.fields : row.characters) == frame.width();
    };
    const std::size_t height = frame.height();
    for (std::size_t first = 0, end = 0; first < rows_.size(); first = ++end) {
      while (end < rows_.size() && fits(rows_[end])) ++end;
      const bool is_exact = (end - first) % height == 0;
      // A row too many may be the numbers of the columns.
      while (first + height <= end && effort_ > 0) {
        const int indent =
            layout.pitch == 0 ? 0 : static_cast<int>(rows_[first].text.find_first_not_of(" \t"));
        const Placing placing{&frame, layout, indent, first};
        std::optional<Painting> painting = read(placing, is_exact ? Trust::shape : Trust::walls_or_path);
        if (painting) take(*painting, placing);
        first += painting || is_exact ? height : 1;
      }
    }
  }

  bool could_begin(const Frame& frame, std::size_t first) const {
    const bool is_too_bare = frame.key_walls < 2 || (frame.margin < 0 && frame.walls < enough_walls);
    if (is_too_bare || first + frame.height() > rows_.size()) return false;
    const Row& key = rows_[first + frame.key_row];
    const bool is_free = !rows_[first].is_read && !key.is_read && !rows_[first + frame.height() - 1].is_read;
    return is_free && !key.has_words && std::ssize(key.text) >= frame.key_walls &&
           std::ssize(key.text) <= (8 * frame.width()) + 40;
  }

  // Few walls may fit more than one layout. One that shows a legal path is the true one, or else one that
  // shows none.
  void find_by_walls(const Frame& frame, std::size_t first) {
    const Row& key = rows_[first + frame.key_row];
    std::optional<Painting> doubtful;
    for (const Layout layout : layouts) {
      if (layout.pitch == 0 ? key.fields < frame.width() : key.has_coordinates && !key.text.contains(':'))
        continue;
      for (int skip = 0; skip <= (layout.pitch == 0 ? most_skipped_fields : most_skipped_columns); ++skip) {
        const Placing placing{&frame, layout, skip, first};
        if (!frame.is_key_row(cut_row(placing, frame.key_row))) continue;
        std::optional<Painting> painting = read(placing, Trust::walls);
        if (painting && has_path(*painting)) return take(*painting, placing);
        if (!doubtful || (painting && painting->is_unmarked)) doubtful = std::move(painting);
      }
    }
    if (doubtful) take(*doubtful, {&frame, layouts[1], 0, first});
  }

  std::span<const Symbol> cut_row(const Placing& placing, int row) {
    cut(rows_[placing.first + row].text, placing.layout, placing.skip, placing.frame->width(), cells_);
    effort_ -= placing.frame->width();
    return cells_;
  }

  // It may have a way in and a way out.
  bool has_wall_all_round(const Placing& placing) {
    const Frame& frame = *placing.frame;
    const Symbol top = cut_row(placing, 0)[frame.width() / 2];
    const Symbol side = cut_row(placing, 1).back();
    std::ptrdiff_t misfits = 0;
    for (int row = 0; row < frame.height() && misfits <= 2; ++row) {
      const std::span<const Symbol> cells = cut_row(placing, row);
      const bool is_top_or_bottom = row == 0 || row + 1 == frame.height();
      misfits += is_top_or_bottom ? frame.width() - 2 - std::count(cells.begin() + 1, cells.end() - 1, top)
                                  : 2 - std::ranges::count(std::array{cells.front(), cells.back()}, side);
    }
    return top != blank && side != blank && misfits <= (frame.width() + frame.height() > 12 ? 2 : 0);
  }

  Grid grid_at(const Placing& placing) {
    const Maze& maze = task_.maze;
    const Frame& frame = *placing.frame;
    Grid grid{std::vector(maze.walls.size(), symbol_of("wall")), std::vector<Printed>(maze.rows), floor_};
    for (int row = 0; row < maze.rows; ++row) {
      const int printed = std::clamp(row + frame.margin, 0, frame.height() - 1);
      grid.rows[row].span = output_.span_of(rows_[placing.first + printed].text);
      grid.rows[row].line = output_.line_at(grid.rows[row].span.begin);
      if (printed != row + frame.margin) continue;
      Cell cell{row, -frame.margin};
      for (const Symbol symbol : cut_row(placing, printed)) {
        if (maze.contains(cell)) grid.symbols[maze.index(cell)] = symbol;
        ++cell.col;
      }
    }
    return grid;
  }

  bool has_path(const Painting& painting) {
    return painting.answer && !task_.find_illegal(painting.answer->cells);
  }

  // In a small maze, the commas and brackets of a list or a log could line up as its few walls do.
  bool has_sentences(const Placing& placing) const {
    const auto is_sentence = [&](const Row& row) {
      return placing.layout.pitch == 0 ? row.fields == 0 : row.has_words || row.has_coordinates;
    };
    return walls_ < enough_walls &&
           std::ranges::any_of(std::span(rows_).subspan(placing.first, placing.frame->height()), is_sentence);
  }

  std::optional<Painting> read(const Placing& placing, Trust trust) {
    const bool is_framed = placing.frame->margin > 0;
    if ((is_framed && !has_wall_all_round(placing)) || (trust == Trust::walls && has_sentences(placing)))
      return std::nullopt;
    const bool has_outline = trust != Trust::walls || is_framed;
    Painting painting = read_painting(task_, grid_at(placing), !has_outline);
    // A few walls can be seen in any text.
    const bool shows_maze = painting.shows_the_maze ? has_outline || walls_ >= 4 : is_framed && walls_ == 0;
    const bool is_grid = shows_maze || (has_outline && has_path(painting)) ||
                         (trust == Trust::shape && !placing.is_narrow() && painting.answer);
    return is_grid ? std::optional(std::move(painting)) : std::nullopt;
  }

  void take(Painting& painting, const Placing& placing) {
    const std::span<Row> rows = std::span(rows_).subspan(placing.first, placing.frame->height());
    for (Row& row : rows) row.is_read = true;
    if (!floor_) floor_ = painting.floor;
    if (painting.answer) output_.count_cells(painting.answer->cells.size());
    // Only looking in vain is rationed.
    effort_ += std::int64_t{placing.frame->width()} * ((8 * placing.frame->height()) + 400);
    if (!placing.is_narrow() || painting.is_unmarked) {
      output_.erase({output_.span_of(rows.front().text).begin, output_.span_of(rows.back().text).end});
    }
    if (painting.answer && !output_.is_too_long && (!placing.is_narrow() || has_path(painting)))
      answers_.push_back(std::move(*painting.answer));
  }

  Task& task_;
  Output& output_;
  std::vector<Answer>& answers_;
  std::vector<Row> rows_;
  std::vector<Frame> frames_;
  std::vector<Symbol> cells_;
  std::optional<Symbol> floor_;
  std::ptrdiff_t walls_ = std::ranges::count(task_.maze.walls, 1);
  std::int64_t effort_;  // cells that may still be cut, which keeps the time linear in the text
};

}  // namespace

void read_grids(Task& task, Output& output, std::vector<Answer>& answers) {
  GridFinder(task, output, answers).find();
}

}  // namespace mazewalk::checker
