#pragma once

#include <deque>
#include <set>

#include "core/maze/direction.hpp"
#include "core/trace/trace.hpp"

// Solvers as students write them, each recording itself as a runtime would.
namespace mazewalk::trace {

enum class Style : std::uint8_t { stack, tests_after_push, stands_outside, recursion, queue, push_all, flat };

// clang-format off
enum class Slip : std::uint8_t {
  none, no_bounds, no_mark, no_pop, ignores_walls, no_north, diagonal, never_empty, small_stack, keeps_dead_ends,
  says_no
};
// clang-format on

struct Student {
  Style style = Style::stack;
  Slip slip = Slip::none;
  int wall = 1;    // the floor is the other of 0 and 1
  int origin = 0;  // the subscript of the first row and column, in an array that is larger than the maze
  bool is_col_first = false;
  int steps = 5000;
};

class StudentRun {
 public:
  StudentRun(const Maze& maze, const Student& student) : maze_(maze), student_(student) {
    run_.names = {"", "maze", "seen", "box", "walk", "turns"};
    const int spare = 3 * student.origin;
    const Cell size = is_flat() ? Cell{1, maze.rows * maze.cols} : Cell{maze.rows + spare, maze.cols + spare};
    for (const int id : {0, 1}) emit(Event::grid, {id, id + 1, size.row, size.col, 0});
    for (std::size_t at = 0; at < maze.walls.size(); ++at)
      access(Event::fill, 0, maze.cell(at), value(maze.cell(at)));
    emit(Event::sequence, {0, 3, 0, 0});
    try {
      search();
      print();
      emit(Event::end, {0, 0, 0, 0});
    } catch (const Stop& stop) {
      emit(Event::end, {static_cast<int>(stop.reason), 3, stop.index, stop.index});
    }
  }

  Run run() const { return run_; }

 private:
  struct Stop {
    End reason;
    int index = 0;
  };
  struct Held {
    Cell cell;
    int serial = 0;
    int next = 0;
    std::vector<Cell> way{};
  };

  bool is_flat() const { return student_.style == Style::flat; }
  bool slips(Slip slip) const { return student_.slip == slip; }
  int value(Cell cell) const { return maze_.is_wall(cell) ? student_.wall : 1 - student_.wall; }
  Cell numbered(Cell cell) const { return cell + Cell{student_.origin, student_.origin}; }

  void emit(Event event, const std::vector<int>& numbers) {
    run_.events.push_back(static_cast<int>(event) + (256 * static_cast<int>(numbers.size())));
    run_.events.insert(run_.events.end(), numbers.begin(), numbers.end());
  }

  void line(int number) {
    if (++lines_ > student_.steps) throw Stop{End::steps};
    emit(Event::line, {0, number});
  }

  void access(Event event, int grid, Cell cell, int held) {
    const Cell at = is_flat() ? Cell{0, (cell.row * maze_.cols) + cell.col} : numbered(cell);
    emit(event, {grid, at.row, at.col, held});
  }

  std::vector<int> with_cell(int first, Cell cell) const {
    const auto [row, col] = numbered(cell);
    if (is_flat()) return {first, (row * maze_.cols) + col};
    return student_.is_col_first ? std::vector{first, col, row} : std::vector{first, row, col};
  }

  bool is_exit(Cell cell) {
    line(10);
    const std::vector<int> here = with_cell(0, cell);
    const std::vector<int> exit = with_cell(0, maze_.exit);
    for (int field = 1; field < std::ssize(here); ++field) {
      emit(Event::test, {field, here[field], exit[field]});
      if (here[field] != exit[field]) return false;
    }
    return true;
  }

  bool can_enter(Cell cell) {
    line(20);
    if (!maze_.contains(cell) && !slips(Slip::no_bounds)) return false;
    access(Event::get, 0, cell, maze_.contains(cell) ? value(cell) : 0);
    if (!maze_.contains(cell)) throw Stop{End::outside};
    if (maze_.is_wall(cell) && !slips(Slip::ignores_walls)) return false;
    access(Event::get, 1, cell, seen_.contains(key_of(cell)) ? 1 : 0);
    return !seen_.contains(key_of(cell));
  }

  void mark(Cell cell) {
    if (slips(Slip::no_mark)) return;
    seen_.insert(key_of(cell));
    access(Event::set, 1, cell, 1);
  }

  void push(Held held) {
    line(30);
    constexpr int room = 6;
    if (slips(Slip::small_stack) && box_.size() == room) throw Stop{End::index, room};
    emit(Event::push, with_cell(0, held.cell));
    held.serial = pushes_++;
    box_.push_back(std::move(held));
  }

  Held pop(bool oldest = false) {
    line(40);
    Held held = oldest ? box_.front() : box_.back();
    oldest ? box_.pop_front() : box_.pop_back();
    emit(Event::take, {0, held.serial});
    return held;
  }

  std::vector<Cell> moves() const {
    if (slips(Slip::no_north)) return {{0, 1}, {1, 0}, {0, -1}};
    return {{0, 1}, {1, 0}, slips(Slip::diagonal) ? Cell{1, -1} : Cell{0, -1}, {-1, 0}};
  }

  void search() {
    if (student_.style == Style::recursion) return void(walk(maze_.start));
    mark(maze_.start);
    push({maze_.start, 0, 0, {maze_.start}});
    if (student_.style == Style::stands_outside) return search_from_outside();
    if (student_.style == Style::queue || student_.style == Style::push_all) return search_frontier();
    search_by_stack();
  }

  void search_by_stack() {
    std::vector<Cell> entered{maze_.start};
    while (!box_.empty() && !is_exit(box_.back().cell)) {
      if (box_.back().next == std::ssize(moves())) {
        slips(Slip::no_pop) ? void(box_.back().next = 0) : void(pop());
        continue;
      }
      const Cell next = box_.back().cell + moves()[box_.back().next++];
      const bool goes_first = student_.style == Style::tests_after_push;
      if (goes_first) push({next});
      if (can_enter(next)) {
        mark(next);
        entered.push_back(next);
        if (!goes_first) push({next});
      } else if (goes_first) {
        pop();
      }
    }
    if (box_.empty() && slips(Slip::never_empty)) throw Stop{End::index, -1};
    for (const Held& held : box_) path_.push_back(held.cell);
    if (slips(Slip::keeps_dead_ends) && !box_.empty()) path_ = entered;
  }

  void search_from_outside() {
    while (!box_.empty()) {
      for (Held here = pop(); here.next < std::ssize(moves());) {
        const Cell next = here.cell + moves()[here.next++];
        if (is_exit(next)) {
          for (const Held& held : box_) path_.push_back(held.cell);
          path_.insert(path_.end(), {here.cell, next});
          return;
        }
        if (!can_enter(next)) continue;
        mark(next);
        push(here);
        here = {next};
      }
    }
  }

  void search_frontier() {
    while (!box_.empty() && path_.empty()) {
      const Held here = pop(student_.style == Style::queue);
      if (is_exit(here.cell)) path_ = here.way;
      for (const Cell move : path_.empty() ? moves() : std::vector<Cell>{}) {
        if (!can_enter(here.cell + move)) continue;
        Held next{here.cell + move, 0, 0, here.way};
        next.way.push_back(next.cell);
        mark(next.cell);
        push(next);
      }
    }
  }

  bool walk(Cell cell) {
    emit(Event::call, with_cell(4, cell));
    bool is_found = can_enter(cell);
    if (is_found) {
      mark(cell);
      is_found = is_exit(cell) || std::ranges::any_of(moves(), [&](Cell move) { return walk(cell + move); });
    }
    if (is_found) path_.insert(path_.begin(), cell);
    emit(Event::ret, {});
    return is_found;
  }

  void print() {
    line(50);
    if (slips(Slip::says_no)) path_.clear();
    for (const Cell cell : path_)
      run_.output +=
          '(' + std::to_string(numbered(cell).row) + ',' + std::to_string(numbered(cell).col) + ") ";
    run_.output += path_.empty() ? "No path\n" : "\n";
    emit(Event::output, {static_cast<int>(run_.output.size()), 1});
  }

  const Maze& maze_;
  Student student_;
  Run run_;
  std::deque<Held> box_;
  std::set<std::int64_t> seen_;
  std::vector<Cell> path_;
  int pushes_ = 0;
  int lines_ = 0;
};

inline Run run_of(const Maze& maze, const Student& student) { return StudentRun(maze, student).run(); }

}  // namespace mazewalk::trace
