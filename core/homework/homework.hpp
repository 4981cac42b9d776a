#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/homework/exercise.hpp"
#include "core/homework/grade.hpp"
#include "core/homework/receipt.hpp"
#include "core/teach/practice.hpp"

namespace mazewalk {

// A push of a cell, or a pop, which need not name one.
struct Try {
  bool is_pop = false;
  std::optional<Cell> cell;
};

// What came of a student's tries at one maze.
struct Replayed {
  int due = 0;  // the moves that the whole walk takes
  Score score;
  std::vector<Try> tries;
  std::vector<Verdict> verdicts;  // one for each try
};

struct Marked {
  std::vector<Replayed> mazes;
  Worth worth;
};

// One assignment: each student's mazes, and the way from their tries to a receipt and on to a mark.
struct Homework {
  Exercises exercises;
  std::uint32_t seed = 0;
  int mazes = 1;
  std::string checksum;  // of the whole assignment, in capitals

  // `tries` has a list for each maze begun. A mistake that is repeated at one move is kept once.
  Receipt receipt(const std::string& student, const std::vector<std::vector<Try>>& tries) const;

  // Makes the receipt's moves on its student's mazes. A receipt holds no score that could be believed.
  Result<Marked> mark(const Receipt& receipt) const;
};

}  // namespace mazewalk
