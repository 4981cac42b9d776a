#include "core/check/text/places.hpp"

#include "core/base/text.hpp"

namespace mazewalk {

std::vector<Stretch> stretches_of(std::string_view text, const std::vector<Span>& spans) {
  Place place;
  std::size_t at = 0;
  const auto move_to = [&](std::size_t offset) {
    for (; at < offset; ++at) {
      const bool needs_two_units = static_cast<unsigned char>(text[at]) >= 0xF0;
      if (!is_continuation_byte(text[at])) place.column += needs_two_units ? 2 : 1;
      if (text[at] == '\n') place = {place.line + 1, 0};
    }
    return place;
  };
  std::vector<Stretch> stretches;
  for (const Span span : spans) {
    if (span.begin >= at) stretches.push_back({move_to(span.begin), move_to(span.end)});
  }
  return stretches;
}

}  // namespace mazewalk
