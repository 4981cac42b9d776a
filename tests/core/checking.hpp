#pragma once

#include <functional>

#include "core/check/check.hpp"
#include "tests/core/support.hpp"

namespace mazewalk {

// The stack goes along the top and then down. There is a second way, down the left.
inline Maze ring() { return drawn({"S..", ".#.", "..E"}); }
inline Maze shut() { return drawn({"S..#.", ".#.#.", "...#E"}); }

inline Result<Marking> checked(const Maze& maze, std::string_view output, const CheckOptions& options = {}) {
  return check_output(maze, options, std::string(output)).marking;
}

// The outcome's name, or "unsure" and the problem's.
inline std::string verdict(const Maze& maze, std::string_view output, const CheckOptions& options = {}) {
#define MAZEWALK_NAME(name) #name,
  constexpr std::array codes{MAZEWALK_PROBLEM_CODES(MAZEWALK_NAME)};
#undef MAZEWALK_NAME
  const Result<Marking> marking = checked(maze, output, options);
  if (!marking) return std::string("unsure: ") + codes[static_cast<int>(marking.error().code)];
  std::string text(outcome_names[static_cast<int>(marking->outcome)]);
  for (const Note& note : marking->notes) text.append(", ").append(note.name());
  return marking->accepted && marking->outcome != Outcome::match ? text + ", accepted" : text;
}

// In `pattern`, %r and %c are a cell's row and column, and %n is its place from 1.
inline std::string filled(std::string_view pattern, Cell cell, std::size_t place = 0) {
  std::string text;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] != '%') {
      text += pattern[i];
      continue;
    }
    const char field = pattern[++i];
    text += std::to_string(field == 'r' ? cell.row : field == 'c' ? cell.col : static_cast<int>(place) + 1);
  }
  return text;
}

inline std::string listed(const std::vector<Cell>& cells, std::string_view pattern = "(%r,%c)",
                          std::string_view between = " ") {
  std::string text;
  for (std::size_t i = 0; i < cells.size(); ++i)
    text.append(i > 0 ? between : "") += filled(pattern, cells[i], i);
  return text;
}

// `names` are those of north, east, south and west.
inline std::string as_moves(const std::vector<Cell>& cells, std::array<std::string_view, 4> names,
                            std::string_view between) {
  std::string text;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const auto move =
        std::ranges::find(direction_offsets, cells[i] - cells[i - 1]) - direction_offsets.begin();
    text.append(i > 1 ? between : "").append(names.at(move / 2));
  }
  return text;
}

struct Paints {
  std::string_view wall;
  std::string_view floor;
  std::string_view path;            // a pattern, as for `filled`
  std::string_view row_start = "";  // NOLINT(readability-redundant-string-init)
  std::string_view row_end = "\n";
  int margin = 0;  // of walls around the maze
};

inline std::string painted(const Maze& maze, const std::vector<Cell>& cells, const Paints& paints) {
  std::string text;
  for (int row = -paints.margin; row < maze.rows + paints.margin; ++row) {
    text += filled(paints.row_start, {row, 0});
    for (int col = -paints.margin; col < maze.cols + paints.margin; ++col) {
      const auto place = std::ranges::find(cells, Cell{row, col});
      const std::string_view plain = maze.is_open({row, col}) ? paints.floor : paints.wall;
      text += filled(place == cells.end() ? plain : paints.path, {row, col}, place - cells.begin());
    }
    text += paints.row_end;
  }
  return text;
}

// A line for each step that has a pattern.
struct Logging {
  std::string_view push{};
  std::string_view pop{};
  std::string_view blocked{};
  std::string_view back_at{};
};

inline std::string logged(const Maze& maze, const Logging& logging, const WalkOptions& options = {}) {
  std::string text;
  const auto line = [&](std::string_view pattern, Cell cell) {
    text += pattern.empty() ? "" : filled(pattern, cell) + '\n';
  };
  Walk walk(maze, options);
  while (const auto step = walk.next()) {
    if (step->is_look()) line(step->kind == Kind::blocked ? logging.blocked : logging.push, step->cell);
    if (step->kind == Kind::pop) line(logging.pop, step->cell);
    if (step->kind == Kind::pop && walk.here()) line(logging.back_at, *walk.here());
  }
  return text;
}

inline std::vector<Cell> pushed_in(const Maze& maze, const WalkOptions& options = {}) {
  std::vector<Cell> cells;
  for (const Step& step : moves_of(maze, options)) {
    if (step.kind != Kind::pop) cells.push_back(step.cell);
  }
  return cells;
}

inline std::vector<Cell> backwards(std::vector<Cell> cells) {
  std::ranges::reverse(cells);
  return cells;
}

}  // namespace mazewalk
