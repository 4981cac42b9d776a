#include "core/check/causes/guesses.hpp"

#include <algorithm>
#include <utility>

namespace mazewalk::checker {
namespace {

constexpr std::size_t most_effort = 20'000'000;
constexpr std::uint32_t budget_of_a_guess = 500'000;

// The named orders come first, since several orders may give the same output.
std::vector<Order> full_orders(bool has_diagonals) {
  Order sides{Direction::N, Direction::E, Direction::S, Direction::W};
  std::vector<Order> orders;
  if (!has_diagonals) {
    orders = {default_order(), sides};
    while (std::ranges::next_permutation(sides).found) orders.push_back(sides);
    return orders;
  }
  for (const int turn : {1, 7}) {
    for (int first = 0; first < 8; ++first) {
      Order& compass = orders.emplace_back();
      for (int i = 0; i < 8; ++i) compass.push_back(static_cast<Direction>((first + (i * turn)) % 8));
    }
  }
  return orders;
}

std::vector<Order> short_orders(bool /*has_diagonals*/) {
  return {{Direction::E, Direction::S}, {Direction::S, Direction::E}};
}

// A kind of mix-up: another search, another order from a list, or both.
struct MixUp {
  bool changes_search;
  std::vector<Order> (*orders)(bool has_diagonals);
  bool is_last_resort;  // it is not worth a mention beside a simpler one
};

constexpr std::array<MixUp, 4> mix_ups{{
    {true, nullptr, false},
    {false, full_orders, false},
    {true, full_orders, true},
    {false, short_orders, true},
}};

// The queue is the search that a stack is most often mixed up with. The searches whose stack is the path all
// find the same one, so only a log can tell them apart.
std::vector<Search> other_searches(Search own, Form form) {
  std::vector<Search> others;
  bool has_path_stack = own->container_is_path;
  for (const Search search : searches) {
    const bool is_same_path = search->container_is_path && std::exchange(has_path_stack, true);
    if (search == own || (form != Form::log && (is_same_path || own->finds_every_path))) continue;
    others.insert(search->container == Container::queue ? others.begin() : others.end(), search);
  }
  return others;
}

// One diagonal move in a path is more likely a missing corner. A log's cells may lie corner to corner by
// chance, so only its first move tells.
bool shows_diagonals(const Task& task, const Answer& answer) {
  const bool is_log = answer.form == Form::log;
  const bool has_own = std::ranges::any_of(task.options.walk.order, is_diagonal);
  int diagonals = 0;
  for (std::size_t i = 1; i < answer.cells.size() && (i == 1 || !is_log); ++i) {
    const Cell move = answer.cells[i].cell - answer.cells[i - 1].cell;
    diagonals += move.row != 0 && move.col != 0 ? 1 : 0;
  }
  return is_log ? has_own || diagonals > 0 : diagonals > (has_own ? 0 : 1);
}

class Guesser {
 public:
  Guesser(const Task& task, const Explains& explains) : task_(task), explains_(explains) {}

  std::optional<Causes> first_that_fits(Search search, const std::vector<Order>& orders, bool are_others) {
    const WalkOptions& own = task_.options.walk;
    for (const Order& order : orders) {
      const WalkOptions guess{search, order, std::min(own.budget, budget_of_a_guess), own.goal};
      if (effort_ > most_effort) break;
      if ((are_others && order == own.order) || !Walk::most_bytes(task_.maze.rows, task_.maze.cols, guess))
        continue;
      effort_ += task_.maze.walls.size();
      const std::optional<Habits> habits = explains_(guess, effort_);
      if (!habits) continue;
      return Causes{*habits, are_others ? std::optional(order) : std::nullopt,
                    search != own.search ? std::optional(search) : std::nullopt};
    }
    return std::nullopt;
  }

 private:
  const Task& task_;
  const Explains& explains_;
  std::size_t effort_ = 0;
};

}  // namespace

std::vector<Causes> guess_causes(const Task& task, const Answer& answer, const Explains& explains) {
  const Form form = answer.form;
  const bool has_diagonals = shows_diagonals(task, answer);
  const WalkOptions& own = task.options.walk;
  Guesser guesser(task, explains);
  std::vector<Causes> causes;
  for (const MixUp& mix_up : mix_ups) {
    if (mix_up.is_last_resort && !causes.empty()) break;
    const bool changes_order = mix_up.orders != nullptr;
    const std::vector<Order> orders =
        changes_order ? mix_up.orders(has_diagonals) : std::vector<Order>{own.order};
    for (const Search search :
         mix_up.changes_search ? other_searches(own.search, form) : std::vector{own.search}) {
      if (auto cause = guesser.first_that_fits(search, orders, changes_order)) causes.push_back(*cause);
    }
  }
  return causes;
}

}  // namespace mazewalk::checker
