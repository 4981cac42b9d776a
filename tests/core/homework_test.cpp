#include "core/homework/homework.hpp"

#include <algorithm>

#include "tests/core/support.hpp"

using namespace mazewalk;

namespace {

Homework homework_for(const WalkOptions& options) {
  return {Exercises::make(11, 11, options).value(), 5, 2, "0AF8EC96"};
}

struct Sat {
  std::vector<Try> tries;
  int unaided = 0;
  int moves = 0;
};

// A student who now and then tries any cell at all. One practice follows them, and another knows the answers.
Sat sit(const Homework& homework, const std::string& student, std::uint32_t round, int slips,
        Random& random) {
  const Maze maze = homework.exercises.maze(student, homework.seed, round);
  Practice own(maze, homework.exercises.options());
  Practice guide(maze, homework.exercises.options());
  Sat sat;
  while (const auto right = guide.hint()) {
    Try move{right->kind == Kind::pop, right->cell};
    if (random.chance(slips)) {
      const Cell beside = own.walk()->here().value_or(maze.start) + direction_offsets[random.below(8)];
      move = {random.chance(30), random.chance(50) ? beside : maze.cell(random.below(121))};
    }
    if (move.is_pop && !maze.contains(*move.cell)) continue;
    sat.tries.push_back(move);
    const auto make = [&](Practice& practice) {
      return move.is_pop ? practice.pop(move.cell) : practice.push(*move.cell);
    };
    if (make(own) == Verdict::correct) make(guide);
  }
  sat.unaided = own.score().unaided;
  sat.moves = own.score().moves;
  return sat;
}

std::vector<std::string> students_in(const std::string& text) {
  std::vector<std::string> students;
  for (const FoundReceipt& found : find_receipts(text))
    students.push_back((found.receipt ? "" : "damaged ") + found.student);
  return students;
}

const Receipt short_receipt{"0AF8EC96", "AB-7", {{1, 1, 2, 4}, {5, 0, 3, 3}}};

}  // namespace

TEST_CASE("a receipt's text is marked as the practice was scored, in every search") {
  const Search search = EACH_SEARCH();
  const auto* const order = search->finds_every_path ? "NSWE" : GENERATE("ESWN", "N,NE,E,SE,S,SW,W,NW");
  CAPTURE(search, order);
  const Homework homework = homework_for({search, parse_order(order).value()});
  Random random(1);
  for (const int slips : {0, 10, 60}) {
    const Sat first = sit(homework, "张三", 1, slips, random);
    const Sat second = sit(homework, "张三", 2, slips, random);
    const std::string text = write_receipt(homework.receipt("张三", {first.tries, second.tries}));
    const Marked marked = homework.mark(find_receipts(text).at(0).receipt.value()).value();
    CHECK(marked.mazes.at(0).score.unaided == first.unaided);
    CHECK(marked.mazes.at(1).score.moves == second.moves);
    CHECK(marked.mazes.at(1).due == second.moves);
    CHECK(marked.worth.percent() == 100 * (first.unaided + second.unaided) / (first.moves + second.moves));
    CHECK((marked.worth.percent() == 100) == (slips == 0));
    // Progress is kept as a receipt, so going on from one must lose nothing.
    CHECK(write_receipt(homework.receipt("张三", {marked.mazes[0].tries, marked.mazes[1].tries})) == text);
  }
}

TEST_CASE("moves that were not made, or were made on another student's maze, earn nothing") {
  const Homework homework = homework_for({});
  Random random(2);
  const Sat sat = sit(homework, "A1", 1, 0, random);
  Receipt receipt = homework.receipt("A1", {sat.tries});
  const Marked half = homework.mark(receipt).value();
  CHECK(half.mazes.at(1).score.moves == 0);
  CHECK(half.worth.percent() == 100 * sat.moves / (sat.moves + half.mazes[1].due));
  receipt.student = "A2";
  CHECK(homework.mark(receipt)->worth.percent() < 15);
  receipt.assignment = "0AF8EC97";
  CHECK(homework.mark(receipt).error().code == Code::receipt_foreign);
}

TEST_CASE("a key that is held down, or a click on every cell, does not make a receipt long") {
  const Homework homework = homework_for({});
  const auto mistakes_kept = [&](const std::vector<Try>& tries) {
    return homework.mark(homework.receipt("A1", {tries}))->mazes.at(0).score.mistakes;
  };
  CHECK(mistakes_kept(std::vector<Try>(50, {false, Cell{0, 0}})) == 1);
  std::vector<Try> border(11);
  for (int col = 0; col < 11; ++col) border[col].cell = Cell{0, col};
  CHECK(mistakes_kept(border) == 8);
}

TEST_CASE("a receipt is found whatever stands around it, and wherever it is broken") {
  const std::string text = write_receipt(short_receipt);
  REQUIRE(text.starts_with("MW1-0AF8EC96-AB.2D7-7G-UL-"));
  for (std::size_t at = 1; at < text.size(); ++at) {
    for (const char* gap : {"\r\n", " ", "\n> > ", "\u00AD"}) {
      const auto found =
          find_receipts("Mine:\n\n\"" + text.substr(0, at) + gap + text.substr(at) + "Thanks.");
      CAPTURE(at, gap);
      REQUIRE(found.size() == 1);
      CHECK(found[0].line == 3);
      CHECK(found[0].receipt.value() == short_receipt);
    }
  }
  CHECK(students_in("BMW1-series, MW12 and MW1-FM").empty());
  CHECK(students_in(text.substr(0, 22) + '\n' + text + text) ==
        std::vector<std::string>{"damaged AB-7", "AB-7", "AB-7"});
  CHECK(find_receipts("MW2-0AF8EC96-anything").at(0).receipt.error().code == Code::receipt_newer);
}

TEST_CASE("a receipt that has lost its opening is found by its assignment, and only once") {
  const std::string text = write_receipt(short_receipt);
  for (std::size_t lost = 0; lost <= 4; ++lost) {
    CAPTURE(lost);
    const auto found = find_receipts("Mine: " + text.substr(lost), "0AF8EC96");
    REQUIRE(found.size() == 1);
    CHECK(found[0].student == "AB-7");
    CHECK(found[0].receipt.has_value() == (lost == 0));
    const auto cut = find_receipts(text.substr(lost, 24), "0AF8EC96");
    REQUIRE(cut.size() == 1);
    CHECK(cut[0].student == "AB-7");
    CHECK(cut[0].receipt.error().code == Code::receipt_damaged);
  }
}

TEST_CASE("a piece of a receipt is told from the words of an output") {
  CHECK(holds_piece_of_receipt("Here: P7S070LLEELL070ASS007777GS5-3363035F"));
  CHECK(holds_piece_of_receipt("lleell07l"));
  CHECK_FALSE(holds_piece_of_receipt("output1 20240001: DDRRDDLL (1,1)->(2,1) down 3, right 6"));
}

TEST_CASE("no change of one character leaves a receipt whole") {
  const std::string text = write_receipt(short_receipt);
  for (std::size_t at = 0; at < text.size(); ++at) {
    for (const std::string& changed :
         {std::string(text).erase(at, 1), std::string(text).replace(at, 1, "Z")}) {
      CAPTURE(changed);
      CHECK(std::ranges::none_of(find_receipts(changed),
                                 [](const FoundReceipt& found) { return found.receipt.has_value(); }));
    }
  }
}
