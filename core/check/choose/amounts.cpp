#include <set>

#include "core/check/choose/choose.hpp"

namespace mazewalk::checker {

// A program that finds no path may still print a length of 0, or of what it had tried.
Result<std::vector<Proposal>> choose_amounts(Task& /*task*/, std::vector<Answer> answers) {
  std::vector<Proposal> proposals;
  std::set<int> seen;
  for (Answer& answer : answers) {
    if (answer.form == Form::denial) return std::vector<Proposal>{{std::move(answer)}};
    if (answer.form == Form::number && seen.insert(answer.number).second)
      proposals.push_back({std::move(answer)});
  }
  if (proposals.empty()) return fail(Code::no_amount);
  return proposals;
}

}  // namespace mazewalk::checker
