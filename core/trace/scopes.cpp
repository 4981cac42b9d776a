#include "core/trace/scopes.hpp"

#include <ranges>
#include <set>

namespace mazewalk::trace {
namespace {

constexpr std::size_t most_variables = 16;

struct Frame {
  bool searches = true;
  SourcePlace place{};
  std::vector<Variable> variables{};
};

// The functions that push more than once in one call. The others only help them.
std::set<int> searching_functions(const Trace& trace, std::span<const RecordedStep> steps) {
  std::vector<Time> pushes;
  for (const RecordedStep& step : steps) {
    if (step.did == Did::push || step.did == Did::mark) pushes.push_back(step.time);
  }
  const auto pushes_before = [&](Time time) {
    return std::ranges::lower_bound(pushes, time) - pushes.begin();
  };
  std::set<int> names;
  for (const Sequence& calls : trace.sequences) {
    if (calls.shape != Shape::calls) continue;
    std::vector<Time> open;
    const auto close = [&](Time time) {
      if (pushes_before(time) - pushes_before(open.back()) > 1) names.insert(calls.name);
      open.pop_back();
    };
    for (const Operation& operation : calls.operations) {
      if (operation.is_push) open.push_back(operation.time);
      if (!operation.is_push) close(operation.time);
    }
    while (!open.empty()) close(never);
  }
  return names;
}

void assign(std::vector<Variable>& variables, Variable variable) {
  const auto known = std::ranges::find(variables, variable.name, &Variable::name);
  if (known != variables.end()) {
    *known = variable;
    return;
  }
  // The oldest are likeliest to belong to a loop that has ended.
  if (variables.size() == most_variables) variables.erase(variables.begin());
  variables.push_back(variable);
}

}  // namespace

Scopes::Scopes(const Trace& trace, std::span<const RecordedStep> steps) {
  const std::set<int> searching = searching_functions(trace, steps);
  std::vector<Frame> frames(1);
  std::vector<Variable> globals;
  const auto add_steps_up_to = [&](Time time) {
    while (scopes_.size() < steps.size() && steps[scopes_.size()].time <= time) {
      constexpr std::size_t most_helpers = 8;
      const auto inner = frames | std::views::reverse | std::views::take(most_helpers);
      const auto caller = std::ranges::find_if(inner, &Frame::searches);
      const bool is_exact =
          steps[scopes_.size()].did == Did::stop || caller == inner.end() || caller->place.line == 0;
      const Frame& frame = is_exact ? frames.back() : *caller;
      add(frame.place, frame.variables, globals);
    }
  };
  for_each_event(trace.run.events, [&](Time time, Event event, Numbers numbers) {
    add_steps_up_to(time);
    if (event == Event::line) frames.back().place = {numbers[0], numbers[1]};
    if (event == Event::call) frames.push_back({searching.contains(numbers[0]), frames.back().place});
    if (event == Event::ret && frames.size() > 1) frames.pop_back();
    if (event == Event::variable)
      assign(numbers[2] != 0 ? globals : frames.back().variables, {numbers[0], numbers[1]});
  });
  add_steps_up_to(never);
}

void Scopes::add(SourcePlace place, std::span<const Variable> locals, std::span<const Variable> globals) {
  const auto first = static_cast<std::uint32_t>(variables_.size());
  variables_.insert(variables_.end(), locals.begin(), locals.end());
  for (const Variable global : globals) {
    if (variables_.size() - first < most_variables &&
        !std::ranges::contains(locals, global.name, &Variable::name))
      variables_.push_back(global);
  }
  scopes_.push_back({place, first, static_cast<std::uint32_t>(variables_.size() - first)});
}

}  // namespace mazewalk::trace
