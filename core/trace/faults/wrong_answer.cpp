// The run knows when each line was printed, so Check is spared the prompts before the search and its log.
#include "core/check/check.hpp"
#include "core/read/text/lines.hpp"
#include "core/trace/faults/faults.hpp"

namespace mazewalk::trace {
namespace {

// The other lines are left blank, so that each keeps its number.
std::string printed_between(const Trace& trace, Time from, Time to) {
  const int first = trace.printed_by(from).lines;
  const int last = trace.printed_by(to).lines;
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

std::optional<Marking> check_between(const Evidence& evidence, Time from, Time to) {
  const Roles& roles = evidence.roles;
  CheckOptions options{
      .base = roles.origin == Cell{1, 1} ? 1 : 0, .accept = Accept::any, .question = Question::path};
  options.walk.search = &QueueSearch::traits;
  // Marks alone do not show which moves a program makes.
  if (evidence.walked.tries_diagonals() || roles.moves_diagonally || roles.track.is_marks)
    options.walk.order = *parse_order("N,NE,E,SE,S,SW,W,NW");
  const Checked checked = check_output(*roles.maze, options, printed_between(evidence.trace, from, to));
  if (!checked.marking) return std::nullopt;
  // A grid may show all that was visited, in marks, arrows or numbers.
  const bool is_grid = checked.choices[checked.chosen].form > Form::moves;
  return is_grid && checked.marking->illegal ? std::nullopt : std::optional(*checked.marking);
}

// Many programs leave off an end of the path, which is not wrong.
bool is_surely_illegal(const Evidence& evidence, const Marking& marking) {
  constexpr int least_cells = 3;
  if (!marking.illegal || marking.cells < least_cells) return false;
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
  std::optional<Marking> last = check_between(evidence, walked.last_move, track.next_search);
  if (last && last->accepted) return last;
  // A search for every path prints each as it arrives. A short search may print as it goes.
  if (walked.arrives < walked.last_move) {
    const auto goes_on = std::ranges::find_if(walked.steps, [&](const RecordedStep& step) {
      return step.time > walked.arrives && step.did == Did::push && step.cell != evidence.roles.maze->exit;
    });
    const Time until = goes_on == walked.steps.end() ? walked.last_move : goes_on->time;
    if (std::optional<Marking> first = check_between(evidence, walked.arrives, until)) {
      if (first->accepted || is_surely_illegal(evidence, *first)) return first;
    }
  }
  if (evidence.trace.printed_by(walked.last_move).time > track.begins) {
    std::optional<Marking> whole = check_between(evidence, track.begins, track.next_search);
    if (whole && whole->accepted && !whole->walk.empty()) return whole;
  }
  return last && (last->outcome == Outcome::missed_path || is_surely_illegal(evidence, *last)) ? last
                                                                                               : std::nullopt;
}

Suspicion find_wrong_answer(const Evidence& evidence, const std::optional<Marking>& answer) {
  if (!answer || answer->accepted) return std::nullopt;
  const Trace& trace = evidence.trace;
  const bool denies = answer->outcome == Outcome::missed_path;
  if (denies && (evidence.walked.arrives == never || evidence.roles.exit_known != Exit::Known::surely))
    return std::nullopt;
  // It is shown where that was printed.
  const int line = denies ? 0 : answer->illegal->at.line;
  const auto printing = std::ranges::find_if(trace.printings, [&](const Trace::Printing& one) {
    return one.time > evidence.walked.last_move && one.lines + 1 >= line;
  });
  const Time time = printing == trace.printings.end() ? trace.ending.time : printing->time;
  Finding finding{denies ? Found::denies_path : Found::illegal_path, time, trace.place_at(time)};
  finding.cell = denies ? evidence.roles.maze->exit : answer->illegal->at.cell;
  if (denies) return finding;
  // Any path will do, so how it differs from a search's is beside the point.
  finding.answer = answer;
  finding.answer->difference.reset();
  return finding;
}

}  // namespace mazewalk::trace
