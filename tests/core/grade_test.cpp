#include "core/homework/grade.hpp"
#include "tests/core/support.hpp"

namespace mazewalk {

TEST_CASE("A receipt scores the moves right at the first try, and only a faultless one scores 100") {
  CHECK(grade({.receipt = Worth{300, 300, true}}, 3) == Grade{Standing::marked, 100});
  CHECK(grade({.receipt = Worth{300, 299, true}}, 3) == Grade{Standing::marked, 99});
  CHECK(grade({.receipt = Worth{300, 100, false}}, 3) == Grade{Standing::unfinished, 33});
  CHECK(grade({.receipt = Worth{300, 0, false}}, 3) == Grade{Standing::unfinished, 0});
}

TEST_CASE("Outputs score the share of the mazes that are accepted") {
  CHECK(grade({.receipt = {}, .outputs = 3, .accepted_outputs = 2}, 3) == Grade{Standing::marked, 66});
  CHECK(grade({.receipt = {}, .outputs = 3, .accepted_outputs = 0}, 3) == Grade{Standing::marked, 0});
  CHECK(grade({.receipt = {}, .outputs = 1, .accepted_outputs = 1}, 3) == Grade{Standing::unfinished, 33});
}

TEST_CASE("Of a receipt and outputs, the better mark counts") {
  CHECK(grade({Worth{100, 40, false}, 2, 1}, 2) == Grade{Standing::marked, 50});
  CHECK(grade({Worth{100, 60, false}, 2, 1}, 2) == Grade{Standing::unfinished, 60});
}

TEST_CASE("A file that was not read leaves a student unsure, unless their work is whole without it") {
  CHECK(grade({}, 2) == Grade{Standing::missing, std::nullopt});
  CHECK(grade({std::nullopt, 0, 0, true}, 2) == Grade{Standing::unsure, std::nullopt});
  CHECK(grade({std::nullopt, 1, 1, true}, 2) == Grade{Standing::unsure, std::nullopt});
  CHECK(grade({Worth{100, 30, false}, 0, 0, true}, 2) == Grade{Standing::unsure, std::nullopt});
  CHECK(grade({std::nullopt, 2, 1, true}, 2) == Grade{Standing::marked, 50});
  CHECK(grade({Worth{100, 90, true}, 0, 0, true}, 2) == Grade{Standing::marked, 90});
}

TEST_CASE("The receipt with more moves right is the better, and then the one that is finished") {
  CHECK(Worth{300, 201, false}.is_better_than({300, 200, true}));
  CHECK(Worth{300, 200, true}.is_better_than({300, 200, false}));
  CHECK_FALSE(Worth{300, 200, true}.is_better_than({300, 200, true}));
}

}  // namespace mazewalk
