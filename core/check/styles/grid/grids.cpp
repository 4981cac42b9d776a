// The maze printed again, with or without a path painted on it. Lines are such a grid if they have the
// maze's shape, or if its walls can be seen in them.
#include "core/base/text.hpp"
#include "core/check/styles/grid/painting.hpp"
#include "core/check/styles/list.hpp"

namespace mazewalk::checker {
namespace {

// Room for an indent, or for the numbers of the rows.
constexpr int most_skipped_columns = 10;
constexpr int most_skipped_fields = 2;
// So many do not line up in other text by chance.
constexpr int enough_walls = 20;

// A program may print a wall around the maze (1), or leave out the one that it has (-1).
struct Frame {
  const Maze& maze;
  int margin;

  int height() const { return maze.rows + (2 * margin); }
  int width() const { return maze.cols + (2 * margin); }
  bool is_wall(int row, int col) const { return !maze.is_open({row - margin, col - margin}); }
};

std::vector<Frame> frames_of(const Maze& maze) {
  for (std::size_t i = 0; i < maze.walls.size(); ++i) {
    if (maze.walls[i] == 0 && maze.on_border(maze.cell(i))) return {{maze, 1}, {maze, 0}};
  }
  std::vector<Frame> frames{{maze, 0}, {maze, 1}};
  if (std::min(maze.rows, maze.cols) > 4) frames.push_back({maze, -1});
  return frames;
}

// The row that is hardest to match by chance, since it has the most of both walls and open cells.
struct KeyRow {
  int row = 0;
  int walls = 0;
  int open = 0;
};

KeyRow key_row_of(const Frame& frame) {
  KeyRow best;
  for (int row = 0; row < frame.height(); ++row) {
    KeyRow key{row};
    for (int col = 0; col < frame.width(); ++col) ++(frame.is_wall(row, col) ? key.walls : key.open);
    if (key.walls * key.open > best.walls * best.open) best = key;
  }
  return best;
}

// Lines, but a nested list on one line is a row for each inner list. Blank lines are rows only where a row
// of the maze could be blank.
std::vector<std::string_view> rows_of(const Output& output, const Maze& maze) {
  bool may_be_blank = false;
  for (int row = 0; row < maze.rows; ++row) {
    const auto walls = std::span(maze.walls).subspan(maze.index({row, 0}), maze.cols);
    may_be_blank |= std::ranges::find(walls, 1) == walls.end();
  }
  std::vector<std::string_view> rows;
  for (int number = 1; number <= output.lines(); ++number) {
    std::string_view line = output.line(number);
    const std::size_t nest = line.find("[[");
    std::string_view inner = nest == std::string_view::npos ? "" : line.substr(nest);
    if (count_fields(inner.substr(0, inner.find(']'))) > 3) {
      while (!inner.empty()) rows.push_back(take_until(inner, "]"));
    } else if (may_be_blank || !trim(line).empty()) {
      rows.push_back(line);
    }
  }
  return rows;
}

// Mazes are drawn with "x", "o" and the like, but not with words or coordinates.
bool has_sentence(std::string_view row) {
  const auto is_in_word = [](char c) { return c >= 'a' && c <= 'z' && !is_one_of(c, "oxvsep"); };
  for (std::size_t i = 1; i < row.size(); ++i) {
    if (is_letter(row[i - 1]) && is_letter(row[i]) && (is_in_word(row[i - 1]) || is_in_word(row[i])))
      return true;
  }
  return row.find_first_of(",(:") != std::string_view::npos;
}

class GridFinder {
 public:
  GridFinder(Task& task, Output& output, std::vector<Answer>& answers)
      : task_(task),
        output_(output),
        answers_(answers),
        rows_(rows_of(output, task.maze)),
        is_read_(rows_.size()),
        effort_((64 * output.text().size()) + (1 << 22)) {}

  // Runs of lines with just as many cells as the maze has columns.
  void find_by_shape(const Frame& frame, Layout layout) {
    const auto fits = [&](std::size_t row) {
      if (is_read_[row]) return false;
      return (layout.pitch == 0 ? count_fields(rows_[row]) : count_characters(trim(rows_[row]))) ==
             frame.width();
    };
    const std::size_t height = frame.height();
    for (std::size_t first = 0, end = 0; first < rows_.size(); first = ++end) {
      while (end < rows_.size() && fits(end)) ++end;
      const bool is_exact = (end - first) % height == 0;
      // A line too many may be the numbers of the columns.
      while (first + height <= end && effort_ > 0) {
        const int indent = layout.pitch == 0 ? 0 : static_cast<int>(rows_[first].find_first_not_of(" \t"));
        std::optional<Painting> painting =
            read(frame, layout, first, indent, is_exact ? Trust::shape : Trust::walls_or_path);
        if (painting) take(*painting, frame, layout, first);
        first += painting || is_exact ? height : 1;
      }
    }
  }

  void find_by_walls(const Frame& frame) {
    const KeyRow key = key_row_of(frame);
    // Without its border, a maze needs many walls to be known by.
    if (key.walls < 2 || (frame.margin < 0 && walls_ < enough_walls + (2 * (frame.height() + frame.width()))))
      return;
    for (std::size_t first = 0; first + frame.height() <= rows_.size() && effort_ > 0; ++first) {
      const std::string_view line = rows_[first + key.row];
      const auto block = is_read_.begin() + static_cast<std::ptrdiff_t>(first);
      if (*block || is_read_[first + key.row] || block[frame.height() - 1] || !could_be_row(line, frame, key))
        continue;
      read_best_layout(frame, key, first);
    }
  }

 private:
  enum class Trust : std::uint8_t { shape, walls_or_path, walls };

  // Few walls may fit more than one layout. One that shows a legal path is the true one, or else one that
  // shows none.
  void read_best_layout(const Frame& frame, KeyRow key, std::size_t first) {
    std::optional<Painting> doubtful;
    for (const Layout layout : layouts) {
      for (int skip = 0; skip <= (layout.pitch == 0 ? most_skipped_fields : most_skipped_columns); ++skip) {
        if (!shows_row(rows_[first + key.row], layout, skip, frame, key)) continue;
        std::optional<Painting> painting = read(frame, layout, first, skip, Trust::walls);
        if (painting && has_path(*painting)) return take(*painting, frame, layout, first);
        if (!doubtful || (painting && painting->is_unmarked)) doubtful = std::move(painting);
      }
    }
    if (doubtful) take(*doubtful, frame, layouts[1], first);
  }

  static bool could_be_row(std::string_view line, const Frame& frame, KeyRow key) {
    if (std::ssize(line) > (8 * frame.width()) + 40) return false;
    std::array<int, 256> uses{};
    return std::ranges::any_of(
        line, [&](char c) { return c != ' ' && ++uses[static_cast<unsigned char>(c)] * 2 >= key.walls; });
  }

  void cut_row(std::string_view line, Layout layout, int skip, const Frame& frame) {
    cut(line, layout, skip, frame.width(), cells_);
    effort_ -= frame.width();
  }

  bool shows_row(std::string_view line, Layout layout, int skip, const Frame& frame, KeyRow key) {
    cut_row(line, layout, skip, frame);
    // A frame's symbol may differ from the walls', so the first wall and the middle one are both tried.
    std::array<Symbol, 2> walls{};
    for (int col = 0, seen = 0; col < frame.width(); ++col) {
      if (!frame.is_wall(key.row, col)) continue;
      if (seen == 0) walls[0] = cells_[col];
      if (seen++ == key.walls / 2) walls[1] = cells_[col];
    }
    int misfits = 0;
    for (int col = 0; col < frame.width(); ++col) {
      misfits += (cells_[col] == walls[0] || cells_[col] == walls[1]) == frame.is_wall(key.row, col) ? 0 : 1;
    }
    return walls[0] != symbol_of(" ") && misfits <= frame.width() / 4;
  }

  // It may have a way in and a way out.
  bool has_wall_all_round(const Frame& frame, Layout layout, std::size_t first, int skip) {
    int misfits = 0;
    Symbol top = 0;
    Symbol side = 0;
    for (int row = 0; row < frame.height() && misfits <= 2; ++row) {
      cut_row(rows_[first + row], layout, skip, frame);
      if (row == 0) top = cells_[cells_.size() / 2];
      if (row == 1) side = cells_.back();
      const bool is_top_or_bottom = row == 0 || row + 1 == frame.height();
      if (is_top_or_bottom)
        misfits +=
            frame.width() - 2 - static_cast<int>(std::count(cells_.begin() + 1, cells_.end() - 1, top));
      if (!is_top_or_bottom) misfits += (cells_.front() == side ? 0 : 1) + (cells_.back() == side ? 0 : 1);
    }
    return top != symbol_of(" ") && side != symbol_of(" ") &&
           misfits <= (frame.width() + frame.height() > 12 ? 2 : 0);
  }

  Grid grid_at(const Frame& frame, Layout layout, std::size_t first, int skip) {
    const Maze& maze = task_.maze;
    Grid grid{std::vector(maze.walls.size(), symbol_of("wall")), std::vector<Printed>(maze.rows)};
    for (int row = 0; row < maze.rows; ++row) {
      const std::string_view line = rows_[first + std::clamp(row + frame.margin, 0, frame.height() - 1)];
      grid.rows[row].span = output_.span_of(line);
      grid.rows[row].line = output_.line_at(grid.rows[row].span.begin);
      if (row + frame.margin < 0 || row + frame.margin >= frame.height()) continue;
      cut_row(line, layout, skip, frame);
      for (int col = 0; col < frame.width(); ++col) {
        const Cell cell{row, col - frame.margin};
        if (maze.contains(cell)) grid.symbols[maze.index(cell)] = cells_[col];
      }
    }
    return grid;
  }

  bool has_path(const Painting& painting) {
    return painting.answer && !task_.find_illegal(painting.answer->cells);
  }

  // Two or three numbers on a line are as likely to be a cell as a row.
  static bool is_narrow(const Frame& frame, Layout layout) { return layout.pitch == 0 && frame.width() <= 3; }

  // In a small maze, the commas and brackets of a list or a log could line up as its few walls do.
  bool has_sentences(const Frame& frame, Layout layout, std::size_t first) const {
    return walls_ < enough_walls && std::ranges::any_of(
                                        std::span(rows_).subspan(first, frame.height()),
                                        [&](std::string_view row) {
                                          return layout.pitch == 0 ? count_fields(row) == 0
                                                                   : has_sentence(row);
                                        });
  }

  std::optional<Painting> read(const Frame& frame, Layout layout, std::size_t first, int skip, Trust trust) {
    const bool is_framed = frame.margin > 0;
    if (is_framed && !has_wall_all_round(frame, layout, first, skip)) return std::nullopt;
    if (trust == Trust::walls && has_sentences(frame, layout, first)) return std::nullopt;
    Painting painting =
        read_painting(task_, grid_at(frame, layout, first, skip), trust == Trust::walls && !is_framed);
    // A few walls can be seen in any text.
    const bool has_outline = trust != Trust::walls || is_framed;
    const bool shows_maze = painting.shows_the_maze ? has_outline || walls_ >= 4 : is_framed && walls_ == 0;
    const bool is_grid = shows_maze || (has_outline && has_path(painting)) ||
                         (trust == Trust::shape && !is_narrow(frame, layout) && painting.answer);
    return is_grid ? std::optional(std::move(painting)) : std::nullopt;
  }

  void take(Painting& painting, const Frame& frame, Layout layout, std::size_t first) {
    const std::size_t last = first + frame.height() - 1;
    for (std::size_t row = first; row <= last; ++row) is_read_[row] = true;
    const bool is_sure = !is_narrow(frame, layout);
    if (is_sure || painting.is_unmarked)
      output_.erase({output_.span_of(rows_[first]).begin, output_.span_of(rows_[last]).end});
    if (painting.answer && (is_sure || has_path(painting))) answers_.push_back(std::move(*painting.answer));
  }

  Task& task_;
  Output& output_;
  std::vector<Answer>& answers_;
  std::vector<std::string_view> rows_;
  std::vector<bool> is_read_;
  std::vector<Symbol> cells_;
  std::ptrdiff_t walls_ = std::ranges::count(task_.maze.walls, 1);
  std::int64_t effort_;  // cells that may still be cut, which keeps the time linear in the text
};

}  // namespace

void read_grids(Task& task, Output& output, std::vector<Answer>& answers) {
  GridFinder finder(task, output, answers);
  const std::vector<Frame> frames = frames_of(task.maze);
  for (const Frame& frame : frames) {
    for (const Layout layout : {layouts[0], layouts[1]}) finder.find_by_shape(frame, layout);
  }
  for (const Frame& frame : frames) finder.find_by_walls(frame);
}

}  // namespace mazewalk::checker
