#pragma once

#include <bitset>

#include "core/read/find/arrays/literal.hpp"

namespace mazewalk::reader {

// Where a list or a string stands in the source.
struct Place {
  int parent = 0;  // the serial number of the brackets around it
  std::size_t depth = 0;
  std::uint32_t words = 0;  // a hash of the letters since the last row, or the start of the line
  int first_line = 0;
  int last_line = 0;
  bool starts_statement = false;
  bool is_string = false;
  bool has_rows = false;  // of its own: a flat list, or a string of several lines
  Target target{};
};

// Joins rows that follow one another, as items of a list or as like statements, and offers each array.
class Joiner {
 public:
  Joiner(Symbols& symbols, Candidates& candidates) : symbols_(&symbols), candidates_(&candidates) {}

  // Returns the array that a row in this place belongs to.
  Literal& literal_for(const Place& place);
  Literal& current() { return literal_; }

  // Warns of the array whose rows have this parent, whether or not its first row has been seen.
  void doubt(int parent, Problem warning);

  void refuse(const std::unexpected<Problem>& error) { done_ = error; }
  bool is_refused() const { return !done_; }
  int rows_seen() const { return rows_seen_; }

  void end_array();
  Result<void> finish();

 private:
  Symbols* symbols_;
  Candidates* candidates_;
  Result<void> done_;
  Literal literal_;
  std::bitset<max_side> has_index_;
  Place last_;
  std::optional<Problem> early_doubt_;
  int early_doubt_parent_ = 0;
  int rows_seen_ = 0;
};

}  // namespace mazewalk::reader
