#include <algorithm>

#include "core/check/choose/choose.hpp"
#include "core/check/follow.hpp"

namespace mazewalk::checker {
namespace {

Answer part_of(const Answer& log, auto belongs) {
  Answer part{.form = Form::log, .span = log.span, .title = Title::log};
  std::ranges::copy_if(log.cells, std::back_inserter(part.cells), belongs);
  return part;
}

// The lines whose words say that they are what was asked for.
Answer named_part(const Task& task, const Answer& log) {
  const Question question = task.options.question;
  const Role wanted = question == Question::pushes ? Role::push
                      : question == Question::pops ? Role::pop
                                                   : Role::visit;
  return part_of(log,
                 [&](const Printed& entry) { return question != Question::looks && entry.role == wanted; });
}

// The whole log, what is left without its pops, and each label's lines.
void add_parts(const Answer& log, std::vector<Answer>& parts) {
  constexpr std::size_t most_labels = 6;
  parts.push_back(part_of(log, [](const Printed&) { return true; }));
  parts.push_back(part_of(log, [](const Printed& entry) { return entry.role != Role::pop; }));
  std::vector<std::uint32_t> labels;
  for (const Printed& first : log.cells) {
    if (labels.size() == most_labels || std::ranges::find(labels, first.label) != labels.end()) continue;
    labels.push_back(first.label);
    parts.push_back(part_of(log, [&](const Printed& entry) { return entry.label == first.label; }));
  }
}

}  // namespace

Result<std::vector<Proposal>> choose_steps(Task& task, std::vector<Answer> answers) {
  constexpr std::size_t most_candidates = 16;
  std::vector<Answer> candidates;
  for (Answer& answer : answers) {
    if (answer.form == Form::log) {
      if (Answer named = named_part(task, answer); !named.cells.empty())
        return std::vector<Proposal>{{std::move(named)}};
      add_parts(answer, candidates);
    } else if (answer.form == Form::list || answer.form == Form::numbered) {
      candidates.push_back(std::move(answer));
      candidates.back().form = Form::log;
    }
  }
  std::erase_if(candidates, [](const Answer& candidate) { return candidate.cells.empty(); });
  if (candidates.empty()) return fail(Code::no_answer);

  // The longest is the answer, unless a shorter one is all that was asked for.
  std::ranges::stable_sort(candidates, {},
                           [](const Answer& candidate) { return -std::ssize(candidate.cells); });
  std::ranges::stable_sort(candidates, {},
                           [](const Answer& candidate) { return candidate.title == Title::path ? 1 : 0; });
  candidates.resize(std::min(candidates.size(), most_candidates));
  const WalkOptions& search = task.options.walk;
  const auto whole = std::ranges::find_if(candidates, [&](const Answer& candidate) {
    const bool may_be_meant = candidate.title != Title::path || &candidate == &candidates.front();
    return may_be_meant &&
           !follow(task, search, candidate, usual_events(task, search.search, candidate)).difference;
  });
  return std::vector<Proposal>{{std::move(whole == candidates.end() ? candidates.front() : *whole)}};
}

}  // namespace mazewalk::checker
