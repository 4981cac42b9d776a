#include "core/read/joiner.hpp"

#include <utility>

namespace mazewalk::reader {

Literal& Joiner::literal_for(const Place& place) {
  const bool is_sibling =
      place.parent == last_.parent && place.depth == last_.depth && place.is_string == last_.is_string;
  const bool is_alike =
      place.first_line <= last_.last_line + 2 && (place.words == 0 || place.words == last_.words);
  if (!is_sibling || !(place.is_item || is_alike)) done_ = finish();
  last_ = place;
  ++rows_seen_;
  if (auto early = std::exchange(early_doubt_, {}); early && early_doubt_parent_ == place.parent) {
    warn(literal_.warnings, early->code, early->line, {}, early->text);
  }
  return literal_;
}

void Joiner::doubt(int parent, Problem warning) {
  if (parent == last_.parent && parent != 0) {
    warn(literal_.warnings, warning.code, warning.line, {}, warning.text);
  } else if (!early_doubt_ || early_doubt_parent_ != parent) {
    early_doubt_ = std::move(warning);
    early_doubt_parent_ = parent;
  }
}

Result<void> Joiner::finish() {
  return done_ ? offer_literal(std::exchange(literal_, {}), *symbols_, *contest_) : done_;
}

}  // namespace mazewalk::reader
