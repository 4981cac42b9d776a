#include <cstdint>
#include <cstdlib>

#include "core/check/check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace mazewalk;
  // The length chooses the settings, so that all of the input is the output to mark.
  auto choose = [rest = size * 2654435761U](std::size_t count) mutable {
    const std::size_t choice = (rest >> 8U) % count;
    rest /= count;
    return choice;
  };
  const std::string text(data, data + size);
  const Maze maze{3, 4, {0, 0, 0, 1, 1, 0, 0, 0, 1, 0, 1, 1}, {1, 1}, {1, 3}};
  CheckOptions options{{.search = searches[choose(searches.size())]}, static_cast<int>(choose(2))};
  options.walk.goal = static_cast<Goal>(choose(goal_names.size()));
  options.accept = static_cast<Accept>(choose(accept_names.size()));
  if (choose(3) == 0) options.question = static_cast<Question>(choose(question_names.size()));
  if (choose(4) == 0) options.walk.order = *parse_order("N,NE,E,SE,S,SW,W,NW");
  const bool is_brief = choose(4) == 0;
  if (is_brief) options.walk.budget = 8;

  const Result<Marking> marking = check_output(maze, options, text).marking;
  if (marking && (marking->outcome == Outcome::match) == marking->difference.has_value()) std::abort();
  if (marking && marking->accepted && marking->illegal) std::abort();
  if (!marking && marking.error().code == Code::over_budget && !is_brief) std::abort();
  // Nothing is said to differ from itself.
  if (marking && marking->walks_part() && marking->outcome != Outcome::wrong_direction_number) {
    const Difference& difference = *marking->difference;
    if (difference.printed && difference.expected && difference.printed->cell == difference.expected->cell)
      std::abort();
  }

  // An order is typed text too.
  if (const auto order = parse_order(text); order && parse_order(format_order(*order)) != *order)
    std::abort();
  return 0;
}
