#include "core/check/styles/grid/painting.hpp"

#include <algorithm>
#include <map>

#include "core/check/styles/grid/marked_cells.hpp"

namespace mazewalk::checker {
namespace {

constexpr std::size_t most_kinds_of_mark = 10;

// The ends are not counted, since they may have symbols of their own.
struct Use {
  int on_walls = 0;
  int on_open = 0;
  bool is_wall = false;
};

class PaintingReader {
 public:
  PaintingReader(Task& task, const Grid& grid, bool is_strict) : task_(task), maze_(task.maze), grid_(grid) {
    for (std::size_t i = 0; i < grid.symbols.size(); ++i) {
      if (is_an_end(maze_.cell(i))) continue;
      const auto [use, is_new] = uses_.try_emplace(grid.symbols[i]);
      if (is_new) symbols_.push_back(grid.symbols[i]);
      ++(maze_.walls[i] != 0 ? use->second.on_walls : use->second.on_open);
    }
    find_walls(is_strict);
  }

  Painting read() {
    Painting painting{shows_walls_};
    const std::vector<std::vector<Symbol>> ways = ways_to_mark();
    if (ways.empty()) return {shows_walls_, path_of_ends_alone(), true};
    for (const std::vector<Symbol>& marks : ways) {
      MarkedCells marked = cells_with(marks);
      if (auto path = marked.path_through_all()) return {shows_walls_, answer(Form::painting, *path)};
      if (painting.answer || marks == std::vector{floor_} || !marked.could_be_meant_as_a_path(shows_walls_))
        continue;
      painting.answer = answer(Form::painting, marked.in_walking_order());
      painting.answer->is_unordered = marked.gave_up();
    }
    if (is_plain_ && shows_walls_) painting.floor = ways.front().front();
    return painting;
  }

  // Step numbers show the order of the cells. Distances from the start, which repeat, show no path.
  std::optional<Answer> numbered() {
    std::vector<std::pair<Symbol, Cell>> steps;
    for (std::size_t i = 0; i < grid_.symbols.size(); ++i) {
      const Symbol symbol = grid_.symbols[i];
      if (!is_an_end(maze_.cell(i)) && is_step(symbol)) steps.emplace_back(symbol, maze_.cell(i));
    }
    if (steps.size() < 3 || steps.size() > most_cells) return std::nullopt;
    std::ranges::stable_sort(steps, {}, [](const auto& step) { return step.first; });
    if (!touches(steps.front().second, maze_.start) && touches(steps.back().second, maze_.start))
      std::ranges::reverse(steps);
    std::vector<Cell> cells{maze_.start};
    for (const auto& [number, cell] : steps) {
      // A step's number may be the same as the mark of a dead end.
      if (auto between = step_between(cells.back(), cell, number - 1)) cells.push_back(*between);
      cells.push_back(cell);
    }
    if (!task_.is_goal(cells.back()) && task_.is_move(cells.back(), maze_.exit)) cells.push_back(maze_.exit);
    Answer found = answer(Form::numbered, cells);
    if (task_.find_illegal(found.cells) && (repeated_numbers() > 1 || !touches(cells[1], maze_.start)))
      return std::nullopt;
    return found;
  }

  int repeated_numbers() {
    return static_cast<int>(std::ranges::count_if(symbols_, [&](Symbol symbol) {
      return is_number(symbol) && symbol > 1 && uses_[symbol].on_open > 1;
    }));
  }

  bool shows_walls() const { return shows_walls_; }

 private:
  bool is_an_end(Cell cell) const {
    return cell == maze_.start || (task_.options.walk.goal == Goal::exit && cell == maze_.exit);
  }

  // In Mazewalk's own drawing, a path with no cell between its ends has no mark.
  std::optional<Answer> path_of_ends_alone() const {
    const auto shows = [&](Cell cell, std::string_view text) {
      return grid_.symbols[maze_.index(cell)] == symbol_of(text);
    };
    if (!shows(maze_.start, "S") || task_.options.walk.goal != Goal::exit) return std::nullopt;
    if (maze_.start == maze_.exit) return answer(Form::painting, {maze_.start});
    if (!shows(maze_.exit, "E") || !task_.is_move(maze_.start, maze_.exit)) return std::nullopt;
    return answer(Form::painting, {maze_.start, maze_.exit});
  }

  bool is_step(Symbol symbol) {
    const Use& use = uses_[symbol];
    return is_number(symbol) && symbol > 0 &&
           (use.on_open == 1 || (use.on_open == 0 && use.on_walls == 1 && !use.is_wall));
  }

  std::optional<Cell> step_between(Cell from, Cell to, Symbol number) const {
    if (grid_.symbols[maze_.index(from)] == number) return std::nullopt;
    for (const Direction direction : task_.options.walk.order) {
      const Cell cell = from + offset(direction);
      if (maze_.is_open(cell) && grid_.symbols[maze_.index(cell)] == number && task_.is_move(cell, to))
        return cell;
    }
    return std::nullopt;
  }

  // The commonest symbol on the walls is one, and so is a frame's. Some programs wall up their dead ends.
  void find_walls(bool is_strict) {
    int walls = 0;
    int open = 0;
    Use* commonest = nullptr;
    for (const Symbol symbol : symbols_) {
      Use& use = uses_[symbol];
      walls += use.on_walls;
      open += use.on_open;
      use.is_wall = use.on_open == 0 && use.on_walls > 1;
      if (use.on_walls > (commonest != nullptr ? commonest->on_walls : 0)) commonest = &use;
    }
    if (commonest != nullptr && commonest->on_open * 3 <= open) commonest->is_wall = true;
    int shown = 0;
    for (const Symbol symbol : symbols_) shown += uses_[symbol].is_wall ? uses_[symbol].on_walls : 0;
    const bool is_mostly_one = commonest != nullptr && commonest->is_wall && commonest->on_walls * 3 >= walls;
    const bool is_blank = uses_.contains(blank) && uses_[blank].is_wall;
    shows_walls_ = is_mostly_one && !is_blank && walls - shown <= (is_strict ? walls / 10 : (walls + 4) / 8);
    hides_open_cells_ = shows_walls_ && commonest->on_open > 0;
  }

  // Each symbol alone; then all together, as arrows are; then all but the one for dead ends.
  std::vector<std::vector<Symbol>> ways_to_mark() {
    std::vector<Symbol> marks;
    for (const Symbol symbol : symbols_) {
      if (!(shows_walls_ && uses_[symbol].is_wall)) marks.push_back(symbol);
    }
    // In a table of 1 for the path and 0 for the rest, a long path leaves little but walls to the 0.
    if (hides_open_cells_ && marks == std::vector{symbol_of("1")}) return {marks};
    const std::array floors{" ", "0", "false", "False", "□", "_", "-", ".", "·", "1", "O", "o"};
    const auto floor = std::ranges::find_if(
        floors, [&](const char* text) { return std::ranges::find(marks, symbol_of(text)) != marks.end(); });
    const bool is_known =
        grid_.floor && marks.size() > 1 && std::ranges::find(marks, *grid_.floor) != marks.end();
    if (is_known || floor != floors.end())
      std::erase(marks, floor_ = is_known ? *grid_.floor : symbol_of(*floor));
    if (floor_ == no_floor && marks.size() > 1) {
      floor_ = *std::ranges::max_element(marks, {}, [&](Symbol symbol) { return uses_[symbol].on_open; });
      std::erase(marks, floor_);
    }
    // With one symbol on all the open cells, it is the maze itself, unless the maze is one corridor.
    is_plain_ = floor == floors.end() && marks.size() == 1 && floor_ == no_floor;
    if (marks.empty()) return {};
    std::vector<std::vector<Symbol>> ways;
    if (marks.size() <= most_kinds_of_mark) {
      for (const Symbol symbol : marks) ways.push_back({symbol});
      std::ranges::stable_sort(ways, {}, [&](const auto& way) { return -cells_with(way).ends_touched(); });
    }
    if (marks.size() > 1)
      ways.insert(!ways.empty() && cells_with(ways[0]).ends_touched() == 2 ? ways.end() : ways.begin(),
                  marks);
    for (std::size_t i = 0; marks.size() > 2 && marks.size() <= most_kinds_of_mark && i < marks.size(); ++i) {
      std::erase(ways.emplace_back(marks), marks[i]);
    }
    // Where every cell was visited, what looks like the floor may be the path.
    const bool may_be_path = floor_ != no_floor && floor_ != 0 && floor_ != blank;
    if (may_be_path && cells_with(marks).ends_touched() < 2) ways.push_back({floor_});
    return ways;
  }

  MarkedCells cells_with(std::vector<Symbol> marks) {
    std::ranges::sort(marks);
    std::vector<bool> is_marked(grid_.symbols.size());
    for (std::size_t i = 0; i < is_marked.size(); ++i) {
      const Symbol symbol = grid_.symbols[i];
      // Where any edge will do, the end may have a symbol of its own.
      const bool is_marked_goal = task_.is_goal(maze_.cell(i)) && !is_an_end(maze_.cell(i)) &&
                                  symbol != floor_ && uses_[symbol].on_open == 1;
      is_marked[i] = is_marked_goal || std::ranges::binary_search(marks, symbol);
    }
    return {task_, std::move(is_marked), is_plain_};
  }

  Answer answer(Form form, const std::vector<Cell>& cells) const {
    Answer found{form, {grid_.rows.front().span.begin, grid_.rows.back().span.end}};
    for (const Cell cell : cells) found.cells.emplace_back(grid_.rows[cell.row]).cell = cell;
    return found;
  }

  static constexpr Symbol no_floor = std::numeric_limits<Symbol>::min();

  Task& task_;
  const Maze& maze_;
  const Grid& grid_;
  std::map<Symbol, Use> uses_;
  std::vector<Symbol> symbols_;  // in reading order
  Symbol floor_ = no_floor;
  bool shows_walls_ = false;
  bool hides_open_cells_ = false;
  bool is_plain_ = false;
};

}  // namespace

Painting read_painting(Task& task, const Grid& grid, bool is_strict) {
  PaintingReader reader(task, grid, is_strict);
  std::optional<Answer> numbered = reader.numbered();
  if (numbered) return {reader.shows_walls(), std::move(numbered)};
  Painting painting = reader.read();
  if (reader.repeated_numbers() > 3 && painting.answer && task.find_illegal(painting.answer->cells))
    painting.answer.reset();
  return painting;
}

}  // namespace mazewalk::checker
