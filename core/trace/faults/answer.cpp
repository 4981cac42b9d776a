// The run knows when each line was printed, so Check is spared the prompts before the search and its log.
#include <functional>

#include "core/check/check.hpp"
#include "core/read/text/lines.hpp"
#include "core/trace/faults/faults.hpp"

namespace mazewalk::trace {
namespace {

// The other lines are left blank, so that each keeps its number.
std::string printed_between(const Trace& trace, Time from, Time to) {
  const int first = trace.printed_by(from).lines;
  // The line that is still open then belongs to what comes after.
  const int last = trace.printed_by(to).lines - (to == never ? 0 : 1);
  std::string_view rest = trace.run.output;
  std::string text;
  for (int number = 0; number <= last && !rest.empty(); ++number) {
    const std::string_view line = reader::take_line(rest);
    // A function that prints its answer and returns nothing may have that printed too.
    const bool is_remark = line == "None" && text.find_first_not_of('\n') != std::string::npos;
    if (number >= first && !is_remark) text += line;
    text += '\n';
  }
  return text;
}

Checked check_between(const Evidence& evidence, Time from, Time to, Question question) {
  const Roles& roles = evidence.roles;
  CheckOptions options{
      .base = roles.origin == Cell{1, 1} ? 1 : 0, .accept = Accept::any, .question = question};
  options.walk.search = &QueueSearch::traits;
  // Marks alone do not show which moves a program makes.
  if (evidence.walked.tries_diagonals() || roles.moves_diagonally || roles.track.is_marks)
    options.walk.order = *parse_order("N,NE,E,SE,S,SW,W,NW");
  if (question == Question::length) options.accept = Accept::shortest;
  return check_output(*roles.maze, options, printed_between(evidence.trace, from, to));
}

std::optional<Marking> path_between(const Evidence& evidence, Time from, Time to) {
  Checked checked = check_between(evidence, from, to, Question::path);
  if (!checked.marking) return std::nullopt;
  checked.marking->is_painting = checked.choices[checked.chosen].form > Form::moves;
  return std::move(*checked.marking);
}

// Many programs leave off an end of the path, which is not wrong.
bool is_surely_illegal(const Evidence& evidence, const Marking& marking) {
  constexpr int least_cells = 3;
  if (!marking.illegal || marking.is_painting || marking.cells < least_cells || has_detour(marking))
    return false;
  const Illegal& illegal = *marking.illegal;
  const Cell to_exit = evidence.roles.maze->exit - illegal.at.cell;
  const bool is_by_exit = std::max(std::abs(to_exit.row), std::abs(to_exit.col)) <= 2;
  const bool has_arrived = evidence.walked.arrives != never;
  if (illegal.fault == Fault::wrong_end)
    return evidence.roles.exit_known == Exit::Known::surely && !(has_arrived && is_by_exit);
  // A log that has no line breaks runs on into the lines that follow the search.
  const Trace::Printing during = evidence.trace.printed_by(evidence.walked.last_move);
  const bool is_log = during.time > evidence.roles.track.begins && illegal.at.line <= during.lines + 1;
  const bool is_last = illegal.place + 1 == marking.cells;
  // Other numbers in front of a list can look like its first cells.
  const bool is_first = illegal.place <= 1 && !evidence.roles.prints_path;
  return !is_first && !is_log &&
         !(is_last && (has_arrived || evidence.roles.exit_known != Exit::Known::surely));
}

}  // namespace

std::optional<Marking> read_answer(const Evidence& evidence) {
  const Walked& walked = evidence.walked;
  const Track& track = evidence.roles.track;
  std::optional<Marking> last = path_between(evidence, walked.last_move, track.next_search);
  if (last && last->accepted) return last;
  // A search for every path prints each as it arrives. A short search may print as it goes.
  if (walked.arrives < walked.last_move) {
    const auto goes_on = std::ranges::find_if(walked.steps, [&](const RecordedStep& step) {
      return step.time > walked.arrives && step.did == Did::push && step.cell != evidence.roles.maze->exit;
    });
    const Time until = goes_on == walked.steps.end() ? walked.last_move : goes_on->time;
    if (std::optional<Marking> first = path_between(evidence, walked.arrives, until)) {
      if (first->accepted || is_surely_illegal(evidence, *first)) return first;
    }
  }
  if (evidence.trace.printed_by(walked.last_move).time > track.begins) {
    std::optional<Marking> whole = path_between(evidence, track.begins, track.next_search);
    if (whole && whole->accepted && !whole->walk.empty()) return whole;
  }
  const bool is_kept = last && (last->outcome == Outcome::missed_path || has_detour(*last) ||
                                is_surely_illegal(evidence, *last));
  return is_kept ? last : std::nullopt;
}

bool has_detour(const Marking& marking) {
  if (!marking.illegal) return false;
  if (marking.is_painting) return marking.illegal->fault == Fault::stray;
  return marking.illegal->fault == Fault::repeat &&
         std::ranges::adjacent_find(marking.walk, std::not_fn(touches)) == marking.walk.end();
}

int unexpected_number(const Evidence& evidence) {
  const Checked checked =
      check_between(evidence, evidence.walked.last_move, evidence.roles.track.next_search, Question::length);
  if (!checked.marking || checked.marking->accepted) return -1;
  const auto note = std::ranges::find(checked.marking->notes, Remark::wrong_length, &Note::remark);
  return note == checked.marking->notes.end() ? -1 : note->printed;
}

}  // namespace mazewalk::trace
