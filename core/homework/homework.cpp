#include "core/homework/homework.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/base/text.hpp"

namespace mazewalk {
namespace {

// The digits 0 to 3 push to a side, and 4 pops the entry that is due to leave. After the escape digit,
// 0 to 3 push to a corner, 4 pushes any cell and 5 pops any cell.
constexpr std::uint8_t pop_digit = 4;
constexpr std::uint8_t any_push_digit = 4;
constexpr std::uint8_t any_pop_digit = 5;
constexpr std::array<int, 5> cell_digit_values{1296, 216, 36, 6, 1};

// It keeps a receipt short, even if a student clicks on every cell.
constexpr std::size_t most_mistakes_kept_a_move = 8;

// A practice whose tries can be turned into digits and back. Both depend on where the walker stands.
class Sitting {
 public:
  Sitting(Maze maze, const WalkOptions& options) : maze_(std::move(maze)), practice_(maze_, options) {}

  Practice& practice() { return practice_; }

  Verdict make(const Try& move) {
    return move.is_pop ? practice_.pop(move.cell) : practice_.push(*move.cell);
  }

  // Empty for a cell that is neither in the maze nor beside the walker.
  Digits digits_of(const Try& move) const {
    if (move.is_pop && (!move.cell || move.cell == next_out())) return {pop_digit};
    const auto way = std::ranges::find(direction_offsets, *move.cell - here()) - direction_offsets.begin();
    if (!move.is_pop && std::cmp_less(way, direction_offsets.size())) {
      const auto digit = static_cast<std::uint8_t>(way / 2);
      return way % 2 == 0 ? Digits{digit} : Digits{escape_digit, digit};
    }
    if (!maze_.contains(*move.cell)) return {};
    Digits digits{escape_digit, move.is_pop ? any_pop_digit : any_push_digit};
    for (const int value : cell_digit_values) digits.push_back(maze_.index(*move.cell) / value % digit_base);
    return digits;
  }

  // Nothing once the digits have run out.
  std::optional<Try> take_try(std::span<const std::uint8_t>& digits) const {
    const auto take = [&]() -> std::size_t { return std::exchange(digits, digits.subspan(1)).front(); };
    if (digits.empty()) return std::nullopt;
    const std::size_t first = take();
    if (first == pop_digit) return Try{true, next_out()};
    if (first != escape_digit) return Try{false, here() + direction_offsets[2 * first]};
    if (digits.empty()) return std::nullopt;
    const std::size_t second = take();
    if (second < any_push_digit) return Try{false, here() + direction_offsets[(2 * second) + 1]};
    if (digits.size() < cell_digit_values.size()) return std::nullopt;
    std::size_t index = 0;
    for (const int value : cell_digit_values) index += value * take();
    return Try{second == any_pop_digit, maze_.cell(index)};
  }

 private:
  Cell here() const { return practice_.walk()->here().value_or(maze_.start); }

  std::optional<Cell> next_out() const {
    const std::vector<Entry> first = practice_.walk()->entries(0, 1);
    return first.empty() ? std::nullopt : std::optional(first[0].cell);
  }

  Maze maze_;
  Practice practice_;
};

Digits record(Sitting sitting, const std::vector<Try>& tries) {
  Digits kept;
  std::vector<Digits> mistakes;  // at the move that is due
  for (const Try& move : tries) {
    const Digits digits = sitting.digits_of(move);
    if (digits.empty()) continue;
    const int mistakes_before = sitting.practice().score().mistakes;
    if (sitting.make(move) == Verdict::correct) {
      mistakes.clear();
    } else {
      const bool is_mistake = sitting.practice().score().mistakes > mistakes_before;
      const bool is_new = std::ranges::find(mistakes, digits) == mistakes.end();
      if (!is_mistake || !is_new || mistakes.size() == most_mistakes_kept_a_move) continue;
      mistakes.push_back(digits);
    }
    kept.insert(kept.end(), digits.begin(), digits.end());
  }
  return kept;
}

Replayed replay(Sitting sitting, std::span<const std::uint8_t> digits) {
  Replayed replayed;
  Practice& practice = sitting.practice();
  while (!practice.walk()->finished()) {
    const std::optional<Try> move = sitting.take_try(digits);
    if (!move) break;
    replayed.tries.push_back(*move);
    replayed.verdicts.push_back(sitting.make(*move));
  }
  replayed.score = practice.score();
  while (const auto right = practice.hint()) sitting.make({right->kind == Kind::pop, right->cell});
  replayed.due = practice.score().moves;
  return replayed;
}

}  // namespace

Receipt Homework::receipt(const std::string& student, const std::vector<std::vector<Try>>& tries) const {
  Receipt receipt{checksum, student, {}};
  for (std::uint32_t done = 0; done < tries.size() && std::cmp_less(done, mazes); ++done) {
    Digits digits = record({exercises.maze(student, seed, done + 1), exercises.options()}, tries[done]);
    if (digits.empty()) break;
    receipt.mazes.push_back(std::move(digits));
  }
  return receipt;
}

Result<Marked> Homework::mark(const Receipt& receipt) const {
  if (receipt.assignment != checksum) return fail(Code::receipt_foreign, 0, {}, excerpt(receipt.assignment));
  Marked marked{.mazes = {}, .worth = {.is_finished = true}};
  for (std::uint32_t done = 0; std::cmp_less(done, mazes); ++done) {
    std::span<const std::uint8_t> digits;
    if (done < receipt.mazes.size()) digits = receipt.mazes[done];
    const Replayed& replayed = marked.mazes.emplace_back(
        replay({exercises.maze(receipt.student, seed, done + 1), exercises.options()}, digits));
    marked.worth.due += replayed.due;
    marked.worth.unaided += replayed.score.unaided;
    marked.worth.is_finished &= replayed.score.moves == replayed.due;
  }
  return marked;
}

}  // namespace mazewalk
