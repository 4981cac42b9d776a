#include "core/trace/trace.hpp"

#include <map>

namespace mazewalk::trace {
namespace {

class TraceReader {
 public:
  explicit TraceReader(Trace& trace) : trace_(trace) {}

  void read(Time time, Event event, Numbers numbers) {
    switch (event) {
      case Event::line: return trace_.lines.push_back({time, {numbers[0], numbers[1]}});
      case Event::call: return call(time, numbers);
      case Event::ret: return leave(time);
      case Event::variable: return;
      case Event::grid: return declare_grid(numbers);
      case Event::fill:
      case Event::get:
      case Event::set: return access(time, event, numbers);
      case Event::sequence: return declare_sequence(numbers);
      case Event::push:
      case Event::take: return operate(time, event, numbers);
      case Event::test: return test(time, numbers);
      case Event::output: return trace_.printings.push_back({time, numbers[0], numbers[1]});
      case Event::end:
        trace_.ending = {static_cast<End>(std::clamp(numbers[0], 0, static_cast<int>(End::time))), time,
                         numbers[1], numbers[2], numbers[3]};
    }
  }

 private:
  static void push(Sequence& sequence, Time time, Numbers numbers) {
    const auto count = static_cast<std::uint8_t>(std::min<std::size_t>(numbers.size() - 1, most_values));
    sequence.operations.push_back({time, sequence.pushes++, true, count});
  }

  void call(Time time, Numbers numbers) {
    const auto [known, is_new] = functions_.try_emplace(numbers[0], trace_.sequences.size());
    if (is_new) trace_.sequences.push_back({numbers[0], Shape::calls});
    Sequence& calls = trace_.sequences[known->second];
    frames_.emplace_back(known->second, calls.pushes);
    push(calls, time, numbers);
  }

  void leave(Time time) {
    if (frames_.empty()) return;
    const auto [function, serial] = frames_.back();
    frames_.pop_back();
    trace_.sequences[function].operations.push_back({time, serial});
  }

  void declare_grid(Numbers numbers) {
    const auto [known, is_new] = grids_.try_emplace(numbers[0], trace_.grids.size());
    if (is_new) trace_.grids.push_back({numbers[1]});
    Grid& grid = trace_.grids[known->second];
    const Cell size = tame(numbers[2], numbers[3]);
    grid.rows = std::max(grid.rows, size.row);
    grid.cols = std::max(grid.cols, size.col);
    grid.is_text |= numbers[4] != 0;
  }

  void access(Time time, Event event, Numbers numbers) {
    const auto known = grids_.find(numbers[0]);
    if (known == grids_.end()) return;
    Grid& grid = trace_.grids[known->second];
    grid.accesses.push_back({time, tame(numbers[1], numbers[2]), numbers[3], event});
    // Narrower ones may be stacks, whose values are rows and columns.
    if (event == Event::get && grid.rows != 1 && grid.cols > 3) after_cell_ = time + numbers.size() + 1;
  }

  void declare_sequence(Numbers numbers) {
    if (!sequences_.try_emplace(numbers[0], trace_.sequences.size()).second) return;
    const auto shape = static_cast<Shape>(std::clamp(numbers[2], 0, static_cast<int>(Shape::library)));
    trace_.sequences.push_back({numbers[1], shape, numbers[3]});
  }

  void operate(Time time, Event event, Numbers numbers) {
    const auto known = sequences_.find(numbers[0]);
    if (known == sequences_.end()) return;
    Sequence& sequence = trace_.sequences[known->second];
    if (event == Event::push) return push(sequence, time, numbers);
    if (numbers[1] >= 0 && numbers[1] < sequence.pushes) sequence.operations.push_back({time, numbers[1]});
  }

  void test(Time time, Numbers numbers) {
    if (numbers.size() == 3 && time != after_cell_)
      trace_.tests.push_back({time, numbers[0], false, {tame(numbers[1], 0), tame(numbers[2], 0)}});
    if (numbers.size() == 5) {
      trace_.tests.push_back(
          {time, numbers[0], true, {tame(numbers[1], numbers[2]), tame(numbers[3], numbers[4])}});
    }
  }

  Trace& trace_;
  // From the runtime's ids, and from functions' names, to places in the trace's lists.
  std::map<int, std::size_t> grids_;
  std::map<int, std::size_t> sequences_;
  std::map<int, std::size_t> functions_;
  std::vector<std::pair<std::size_t, int>> frames_;
  Time after_cell_ = never;  // a test at this time is of what a cell holds, and not of where it is
};

}  // namespace

Result<Trace> read_trace(Run run) {
  if (run.events.size() > most_numbers) return fail(Code::bad_trace);
  Trace trace{std::move(run)};
  trace.ending.time = trace.run.events.size();
  TraceReader reader(trace);
  const auto read = [&](Time time, Event event, Numbers numbers) { reader.read(time, event, numbers); };
  if (!for_each_event(trace.run.events, read)) return fail(Code::bad_trace);
  return trace;
}

}  // namespace mazewalk::trace
