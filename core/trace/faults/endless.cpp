// A run is endless only on evidence, since right searches that unmark can take longer than any limit.
#include <ranges>
#include <set>

#include "core/base/hash.hpp"
#include "core/trace/distances.hpp"
#include "core/trace/faults/faults.hpp"

namespace mazewalk::trace {
namespace {

// A stack that grows by the same cycle fills up after few rounds. Anything else has many.
constexpr std::size_t rounds_of_growth = 4;
constexpr std::size_t rounds_in_place = 30;

struct Cycle {
  std::size_t first = 0;
  std::size_t period = 0;
};

// The longest end of a list that is one stretch repeated, found by Knuth, Morris and Pratt's table.
std::optional<Cycle> find_cycle(const std::vector<std::uint64_t>& items, std::size_t rounds) {
  const auto from_end = items | std::views::reverse;
  std::vector<std::uint32_t> overlap(items.size());
  std::optional<Cycle> cycle;
  for (std::size_t at = 1; at < items.size(); ++at) {
    std::uint32_t length = overlap[at - 1];
    while (length > 0 && from_end[at] != from_end[length]) length = overlap[length - 1];
    overlap[at] = length + (from_end[at] == from_end[length] ? 1 : 0);
    const std::size_t period = at + 1 - overlap[at];
    if (at + 1 >= rounds * period) cycle = {items.size() - at - 1, period};
  }
  return cycle;
}

Suspicion find_cycle_of_steps(const Evidence& evidence) {
  const std::vector<RecordedStep>& steps = evidence.walked.steps;
  std::vector<std::uint64_t> hashes;
  hashes.reserve(steps.size());
  for (const RecordedStep& step : steps)
    hashes.push_back((key_of(step.cell) * 8) + static_cast<int>(step.did));
  // The look that comes before a push is a step only where the run was stopped between the two.
  if (!hashes.empty()) hashes.pop_back();
  const std::optional<Cycle> cycle = find_cycle(hashes, rounds_of_growth);
  if (!cycle) return std::nullopt;
  const auto [first, period] = *cycle;
  const Time duration = steps[first + period].time - steps[first].time;
  const auto round = std::span(steps).subspan(first + period, period);
  const auto pushes = std::ranges::count(round, Did::push, &RecordedStep::did);
  const bool grows = pushes > std::ranges::count(round, Did::pop, &RecordedStep::did);
  const bool goes_to_the_end =
      evidence.trace.ending.time - steps.back().time <= 3 * std::uint64_t{duration} + 200;
  if (!goes_to_the_end || (!grows && steps.size() - first < rounds_in_place * period)) return std::nullopt;

  const Track& track = evidence.roles.track;
  const auto is_entry = [&](const RecordedStep& step) {
    return step.did == Did::push && track.entries[step.entry].has_child;
  };
  auto shown = std::ranges::find_if(round, is_entry);
  if (shown == round.end()) shown = std::ranges::find(round, Did::push, &RecordedStep::did);
  if (shown != round.end())
    return evidence.at(*shown, grows || !track.is_path ? Found::no_mark : Found::same_direction);
  if (period == 1) return evidence.at(round.front(), Found::same_direction);
  Finding finding = evidence.at(round.front(), track.is_path ? Found::no_pop : Found::same_state);
  if (round.front().entry >= 0) finding.cell = track.entries[round.front().entry].cell;
  return finding;
}

// A queue without marks never repeats itself exactly, since it grows at each round.
Suspicion find_start_entered_again(const Evidence& evidence) {
  const Roles& roles = evidence.roles;
  if (!roles.maze || roles.track.is_path || has_path(*roles.maze, true)) return std::nullopt;
  auto again = evidence.walked.steps | std::views::filter([&](const RecordedStep& step) {
                 return step.did == Did::push && step.cell == roles.maze->start &&
                        roles.track.entries[step.entry].has_child;
               });
  if (std::ranges::distance(again) <= static_cast<int>(rounds_of_growth)) return std::nullopt;
  return evidence.at(*std::next(again.begin()), Found::no_mark);
}

// Every line, integer and cell comes round again.
Suspicion find_cycle_of_events(const Evidence& evidence) {
  const Trace& trace = evidence.trace;
  std::vector<std::uint64_t> hashes;
  std::vector<Time> times;
  for_each_event(trace.run.events, [&](Time time, Event event, Numbers numbers) {
    if (event == Event::output || event == Event::take || event == Event::end) return;
    std::uint64_t hash = hash_on(empty_hash, static_cast<int>(event));
    for (const int number : numbers) hash = hash_on(hash, number);
    hashes.push_back(hash);
    times.push_back(time);
  });
  const std::optional<Cycle> cycle = find_cycle(hashes, rounds_in_place);
  if (!cycle || 2 * cycle->first > hashes.size()) return std::nullopt;
  const Time begins = times[cycle->first];
  const Time again = times[cycle->first + cycle->period];

  // A menu that waits for a key repeats itself too, and so does a delay that counts in fractions.
  std::set<int> lines;
  for (std::size_t at = count_before(trace.lines, begins); at < count_before(trace.lines, again); ++at)
    lines.insert(trace.lines[at].place.line);
  const bool is_searching = evidence.roles.maze && !evidence.has_searched() && lines.size() > 1;
  const bool uses_cells = std::ranges::any_of(trace.grids, [&](const Grid& grid) {
    const std::size_t at = count_before(grid.accesses, begins);
    return at < count_before(grid.accesses, again) && grid.accesses[at].is_search() && grid.rows != 1;
  });
  if (!is_searching && !(evidence.roles.maze && uses_cells)) return std::nullopt;
  return Finding{Found::same_state, again, trace.place_at(again)};
}

}  // namespace

Suspicion find_endless(const Evidence& evidence) {
  const End reason = evidence.trace.ending.reason;
  if (reason == End::exit || reason == End::input || reason == End::unsupported) return std::nullopt;
  if (Suspicion cycle = find_cycle_of_steps(evidence)) return cycle;
  if (Suspicion again = find_start_entered_again(evidence)) return again;
  return reason == End::steps || reason == End::output ? find_cycle_of_events(evidence) : std::nullopt;
}

}  // namespace mazewalk::trace
