#pragma once

#include <algorithm>
#include <utility>

#include "core/base/random.hpp"
#include "core/generate/generator.hpp"
#include "core/walk/walk.hpp"

namespace mazewalk {

// An endless supply of mazes for an exercise to choose from. It is part of what exercise.hpp promises.
class CandidateMazes {
 public:
  CandidateMazes(Cell size, const WalkOptions& options, std::uint64_t seed)
      : size_(size), goal_(options.goal), loops_(loops_for(size, *options.search)), random_(seed) {}

  const Maze& next() {
    if (offered_++ % ends_for_a_maze == 0) {
      carved_ = generate({MazeStyle::backtracker, size_.row, size_.col, random_.next(), loops_});
    }
    maze_ = carved_;
    // The ends lie in the first and the last third of the maze's longer way, so they are never close.
    const bool is_upright = size_.row == size_.col ? random_.chance(50) : size_.row > size_.col;
    const auto across = is_upright ? &Cell::row : &Cell::col;
    const bool is_backwards = random_.chance(50);
    const auto line_from = [&](bool far_side, int depth) {
      return far_side ? size_.*across - 1 - depth : depth;
    };
    const auto any_depth = [&] { return 1 + random_.below(size_.*across / 3); };
    maze_.start = open_cell_on(across, line_from(is_backwards, any_depth()));
    maze_.exit = open_cell_on(across, line_from(!is_backwards, goal_ == Goal::edge ? 1 : any_depth()));
    if (goal_ == Goal::edge) {
      maze_.exit.*across = line_from(!is_backwards, 0);
      maze_.walls[maze_.index(maze_.exit)] = 0;
    }
    return maze_;
  }

 private:
  // Moving the ends costs far less than carving a maze.
  static constexpr int ends_for_a_maze = 12;

  // Without loops every search finds the same path. With many, one that clears its marks takes too long.
  static int loops_for(Cell size, const SearchTraits& search) {
    constexpr int usual_percent = 25;
    const int inner_walls = ((size.row - 3) / 2) * ((size.col - 3) / 2);
    if (search.finds_every_path) return std::clamp(200 / inner_walls, 1, 100);
    return search.pop_unmarks ? std::clamp(600 / inner_walls, 1, usual_percent) : usual_percent;
  }

  Cell open_cell_on(int Cell::* across, int line) {
    const auto along = across == &Cell::row ? &Cell::col : &Cell::row;
    Cell cell;
    cell.*across = line;
    while (maze_.is_wall(cell)) cell.*along = 1 + random_.below(size_.*along - 2);
    return cell;
  }

  Cell size_;
  Goal goal_;
  int loops_;
  Random random_;
  Maze carved_;
  Maze maze_;
  int offered_ = 0;
};

}  // namespace mazewalk
