#pragma once

#include <cstdint>
#include <string_view>

#include "core/walk/walk.hpp"

namespace mazewalk {

inline constexpr int least_exercise_side = 5;
inline constexpr int usual_exercise_side = 11;
inline constexpr int most_exercise_side = 41;

// How much work a maze is, for one search.
struct Effort {
  int moves = 0;  // the pushes and pops that a student makes
  int path = 0;   // the moves along the path that is found
};

// Mazes that differ from student to student, and are equally hard for one search.
//
// A stored assignment holds only the settings, so a student's maze must never change. Any change to how
// mazes are drawn or accepted here needs a new version of the assignment, with this one kept beside it.
class Exercises {
 public:
  // Tries the settings out, and refuses them if fitting mazes are too rare.
  static Result<Exercises> make(int rows, int cols, const WalkOptions& options);

  // Refuses settings under which students would share walks. It makes hundreds of mazes to find out, so it
  // is for when the settings are chosen, and not for each time that they are used.
  Result<void> check_variety() const;

  // `student` is taken byte for byte: its spaces, case and width are the caller's to settle.
  Maze maze(std::string_view student, std::uint32_t seed, std::uint32_t round) const;

  const WalkOptions& options() const { return options_; }
  Effort usual() const { return usual_; }

 private:
  Exercises(Cell size, WalkOptions options, Effort usual)
      : size_(size), options_(std::move(options)), usual_(usual) {}

  Cell size_;
  WalkOptions options_;
  Effort usual_;
};

}  // namespace mazewalk
