// Each student's own mazes, and the receipts for walking them.
#include "core/homework/homework.hpp"
#include "core/base/hash.hpp"
#include "wasm/bindings/binding.hpp"

namespace mazewalk {

static val js(const Try& move) { return object({{"isPop", move.is_pop}, {"cell", move.cell}}); }

static val mistakes_of(const Replayed& replayed) {
  val mistakes = val::array();
  for (std::size_t place = 0; place < replayed.verdicts.size(); ++place) {
    const Verdict verdict = replayed.verdicts[place];
    if (verdict == Verdict::correct) continue;
    mistakes.call<void>("push",
                        object({{"place", place}, {"verdict", verdict_names[static_cast<int>(verdict)]}}));
  }
  return mistakes;
}

static val js(const Replayed& replayed) {
  return object({{"due", replayed.due},
                 {"made", replayed.score.moves},
                 {"unaided", replayed.score.unaided},
                 {"mistakes", mistakes_of(replayed)}});
}

static val js(const Marked& marked) {
  return object({{"mazes", marked.mazes},
                 {"due", marked.worth.due},
                 {"unaided", marked.worth.unaided},
                 {"isFinished", marked.worth.is_finished},
                 {"percent", marked.worth.percent()}});
}

static val js(const Grade& grade) {
  return object({{"status", standing_names[static_cast<int>(grade.standing)]}, {"percent", grade.percent}});
}

static val js(const FoundReceipt& found) {
  return object({{"line", found.line},
                 {"student", found.student},
                 {"receipt", found.receipt.transform(write_receipt)}});
}

namespace {

Homework to_homework(const Exercises& exercises, const val& from) {
  return {exercises, from["seed"].as<std::uint32_t>(), from["mazes"].as<int>(),
          from["checksum"].as<std::string>()};
}

Worth to_worth(const val& marked) {
  return {marked["due"].as<int>(), marked["unaided"].as<int>(), marked["isFinished"].as<bool>()};
}

HandedIn to_handed_in(const val& from) {
  return {from["receipt"].isUndefined() ? std::nullopt : std::optional(to_worth(from["receipt"])),
          from["outputs"].as<int>(), from["acceptedOutputs"].as<int>(), from["hasUnreadFile"].as<bool>()};
}

val receipt(const Exercises& exercises, const val& homework, const std::string& student, const val& mazes) {
  std::vector<std::vector<Try>> tries(mazes["length"].as<std::size_t>());
  for (std::size_t maze = 0; maze < tries.size(); ++maze) {
    for (std::size_t place = 0; place < mazes[maze]["length"].as<std::size_t>(); ++place) {
      const val move = mazes[maze][place];
      tries[maze].push_back({move["isPop"].as<bool>(), std::nullopt});
      if (!move["cell"].isUndefined()) tries[maze].back().cell = to_cell(move["cell"]);
    }
  }
  return js(write_receipt(to_homework(exercises, homework).receipt(student, tries)));
}

Result<Marked> mark(const Exercises& exercises, const val& homework, const std::string& text) {
  const std::vector<FoundReceipt> found = find_receipts(text);
  if (found.empty()) return fail(Code::receipt_damaged);
  return found[0].receipt.and_then(
      [&](const Receipt& read) { return to_homework(exercises, homework).mark(read); });
}

// Apart from the marks, since making an object of each try takes longer than marking it.
val tries_in(const Exercises& exercises, const val& homework, const std::string& text) {
  return js(mark(exercises, homework, text).transform([](const Marked& marked) {
    return js(
        std::views::transform(marked.mazes, [](const Replayed& replayed) { return js(replayed.tries); }));
  }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(homework) {
  class_<Exercises>("Exercises")
      .function(
          "checkVariety", +[](const Exercises& exercises) { return js(exercises.check_variety()); })
      .function(
          "usualMoves", +[](const Exercises& exercises) { return exercises.usual().moves; })
      .function(
          "maze", +[](const Exercises& exercises, const std::string& student, std::uint32_t seed,
                      std::uint32_t round) { return js(exercises.maze(student, seed, round)); })
      .function("receipt", &receipt)
      .function(
          "mark", +[](const Exercises& exercises, const val& homework,
                      const std::string& text) { return js(mark(exercises, homework, text)); })
      .function("triesIn", &tries_in);
  function(
      "exercises", +[](int rows, int cols, const val& options) {
        return js(Exercises::make(rows, cols, to_walk_options(options)).transform([](const Exercises& made) {
          return val(made);
        }));
      });
  function(
      "exerciseLimits", +[] {
        return object({{"usualSide", usual_exercise_side},
                       {"mostSide", most_exercise_side},
                       {"mostMazes", most_assigned_mazes}});
      });
  function(
      "isBetter",
      +[](const val& marked, const val& other) { return to_worth(marked).is_better_than(to_worth(other)); });
  function("grade", +[](const val& work, int mazes) { return js(grade(to_handed_in(work), mazes)); });
  function(
      "findReceipts", +[](const std::string& text, const std::string& assignment) {
        return js(find_receipts(text, assignment));
      });
  function("holdsPieceOfReceipt", +[](const std::string& text) { return holds_piece_of_receipt(text); });
  function("checksum", +[](const std::string& text) { return checksum(text); });
}

}  // namespace mazewalk
