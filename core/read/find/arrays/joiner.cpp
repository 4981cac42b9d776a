#include "core/read/find/arrays/joiner.hpp"

#include <algorithm>
#include <utility>

namespace mazewalk::reader {

Literal& Joiner::literal_for(const Place& place) {
  const bool is_sibling =
      place.parent == last_.parent && place.depth == last_.depth && place.is_string == last_.is_string;
  const bool is_item = place.depth > 0 && !place.starts_statement;
  const bool is_like_statement = place.words == last_.words && !place.has_rows && !last_.has_rows;
  const bool is_next = place.first_line <= last_.last_line + 2 &&
                       (is_like_statement || (place.words == 0 && !place.starts_statement));
  // Rows with an index may stand anywhere and in any order, until one comes a second time.
  const bool is_indexed = place.target.index >= 0;
  const bool is_new_row =
      is_indexed && place.target.name == last_.target.name && !has_index_[place.target.index];
  if (!is_sibling || !(is_indexed ? is_new_row : is_item || is_next)) end_array();
  if (is_indexed) {
    literal_.indices.push_back(place.target.index);
    has_index_.set(place.target.index);
  }
  last_ = place;
  ++rows_seen_;
  if (auto early = std::exchange(early_doubt_, {}); early && early_doubt_parent_ == place.parent) {
    warn(literal_.warnings, early->code, early->line, {}, early->text);
  }
  return literal_;
}

void Joiner::doubt(int parent, Problem warning) {
  if (parent == last_.parent && parent != 0) {
    const bool is_said = std::ranges::count(literal_.warnings, warning.line, &Problem::line) > 0;
    if (!is_said) warn(literal_.warnings, warning.code, warning.line, {}, warning.text);
  } else if (!early_doubt_ || early_doubt_parent_ != parent) {
    early_doubt_ = std::move(warning);
    early_doubt_parent_ = parent;
  }
}

void Joiner::end_array() {
  for (const int index : literal_.indices) has_index_.reset(index);
  if (done_) done_ = offer_literal(std::exchange(literal_, {}), *symbols_, *candidates_);
}

Result<void> Joiner::finish() {
  end_array();
  return done_;
}

}  // namespace mazewalk::reader
