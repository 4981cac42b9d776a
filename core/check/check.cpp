// Three stages: the styles find every reading, choose/ keeps those that could be the answer, and marks/
// judges them. If they would get different marks, the user must choose.
#include "core/check/check.hpp"

#include <algorithm>

#include "core/check/choose/choose.hpp"
#include "core/check/marks/marks.hpp"
#include "core/check/styles/list.hpp"
#include "core/read/text/tidy.hpp"

namespace mazewalk {
namespace {

using namespace checker;

constexpr std::size_t most_choices = 50;
constexpr std::size_t most_stretches = 5000;

Result<std::vector<Proposal>> find_proposals(Task& task, Output& output) {
  std::vector<Answer> answers;
  for (const Style style : styles) {
    style(task, output, answers);
    if (output.is_too_long) return fail(Code::answer_too_long, 0, {most_cells});
  }
  const Question question = task.options.question;
  if (question <= Question::path) return choose_paths(task, std::move(answers));
  return (question <= Question::visited ? choose_steps : choose_amounts)(task, std::move(answers));
}

Result<Marking> mark(Task& task, const Proposal& proposal, bool explains) {
  const Answer& first = proposal.front();
  if (first.form == Form::denial) return mark_denial(task);
  if (first.form == Form::number) return mark_amount(task, first);
  if (first.form == Form::log) return mark_log(task, first);
  return task.wants_every_path() ? mark_every_path(task, proposal, explains)
                                 : mark_path(task, first, explains);
}

// The proposal to speak of, if all would get the same mark.
std::optional<std::size_t> agreed_proposal(Task& task, const std::vector<Proposal>& proposals) {
  if (proposals.size() == 1) return 0;
  std::size_t best = 0;
  std::optional<bool> is_accepted;
  for (std::size_t i = 0; i < proposals.size(); ++i) {
    const Result<Marking> marking = mark(task, proposals[i], false);
    if (!marking || marking->accepted != is_accepted.value_or(marking->accepted)) return std::nullopt;
    is_accepted = marking->accepted;
    if (marking->outcome == Outcome::match) best = i;
  }
  return best;
}

Choice choice_of(const Output& output, const Proposal& proposal) {
  const Answer& first = proposal.front();
  const int size = first.form == Form::number ? first.number : static_cast<int>(first.cells.size());
  return {first.form, output.line_at(first.span.begin), output.line_at(proposal.back().span.end), size,
          static_cast<int>(proposal.size())};
}

// The cells and directions themselves, so that what stands between them shows as passed over.
void add_spans(const Proposal& proposal, std::vector<Span>& spans) {
  for (const Answer& answer : proposal) {
    const bool is_by_cell = answer.form <= Form::moves || answer.form == Form::log;
    if (!is_by_cell || spans.size() + answer.cells.size() > most_stretches) {
      if (spans.size() < 2 * most_stretches) spans.push_back(answer.span);
      continue;
    }
    for (const Printed& printed : answer.cells) spans.push_back(printed.span);
  }
}

std::optional<Span> wrong_span(const Marking& marking) {
  if (marking.illegal) return marking.illegal->at.span;
  if (marking.accepted || !marking.walks_part() || !marking.difference->printed) return std::nullopt;
  return marking.difference->printed->span;
}

}  // namespace

Checked check_output(const Maze& maze, const CheckOptions& options, std::string text) {
  if (auto fits = Walk::most_bytes(maze.rows, maze.cols, options.walk); !fits)
    return {std::unexpected(fits.error())};
  if (auto tidied = reader::tidy(text); !tidied) return {std::unexpected(tidied.error())};
  Task task(maze, options);
  Output output(text);
  const Result<std::vector<Proposal>> found = find_proposals(task, output);
  if (!found && found.error().code == Code::no_answer && text.contains("\uFFFD"))
    return {fail(Code::bad_encoding)};
  if (!found) return {std::unexpected(found.error())};

  const std::vector<Proposal>& proposals = *found;
  const int count = static_cast<int>(proposals.size());
  Checked checked{fail(Code::no_such_answer, 0, {options.answer, count})};
  std::vector<Span> spans;
  for (const Proposal& proposal : std::span(proposals).first(std::min(proposals.size(), most_choices))) {
    checked.choices.push_back(choice_of(output, proposal));
    add_spans(proposal, spans);
  }
  const std::optional<std::size_t> chosen =
      options.answer > 0 ? options.answer - 1 : agreed_proposal(task, proposals);
  if (!chosen) checked.marking = fail(Code::several_answers, 0, {count});
  if (chosen && *chosen < proposals.size()) {
    checked.chosen = *chosen;
    checked.marking = mark(task, proposals[*chosen], true);
    spans.clear();
    add_spans(proposals[*chosen], spans);
  }
  std::ranges::stable_sort(spans, {}, &Span::begin);
  checked.read = stretches_of(text, spans);
  if (const auto wrong = checked.marking ? wrong_span(*checked.marking) : std::nullopt) {
    checked.wrong = stretches_of(text, {*wrong}).front();
  }
  return checked;
}

}  // namespace mazewalk
