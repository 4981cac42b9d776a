#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "core/trace/trials.hpp"
#include "core/walk/viewport.hpp"
#include "core/write/report.hpp"
#include "tests/core/student.hpp"

namespace {

using namespace mazewalk;
using namespace mazewalk::trace;

// Random numbers seldom make a search, so the bytes choose a student, and then damage that student's run.
Run damaged_run(std::span<const std::uint8_t> bytes) {
  const auto take = [&]() -> int {
    const int byte = bytes.empty() ? 0 : bytes.front();
    bytes = bytes.subspan(bytes.empty() ? 0 : 1);
    return byte;
  };
  const Student student{
      static_cast<Style>(take() % 7), static_cast<Slip>(take() % 11), take() % 2, take() % 2, false, 300};
  Maze maze = filled_maze(4, 6, false);
  for (int row = 0; row < maze.rows; ++row) {
    for (int col = 0, bits = take(); col < maze.cols; ++col)
      maze.walls[maze.index({row, col})] = (bits >> col) & 1;
  }
  maze.walls.front() = maze.walls.back() = 0;
  Run run = run_of(maze, student);
  while (!bytes.empty()) {
    const int place = take() * 256;
    std::int32_t& number = run.events[(place + take()) % run.events.size()];
    const int change = take();
    constexpr std::array extremes{INT32_MIN, INT32_MAX, -1, 127, 128, 1 << 20};
    number = change < std::ssize(extremes) ? extremes[change] : number ^ (change % 16);
  }
  return run;
}

void play(const Recording& recording) {
  const Maze& maze = recording.script->maze;
  if (!check_maze(maze) || recording.finding.step < 1 || recording.finding.step > recording.steps().size())
    std::abort();
  const auto walk = replay(recording.script);
  while (walk->next()) {
    view(*walk, {0, 0, maze.rows, maze.cols}, true);
    if (walk->entries(0, walk->size()).size() != walk->tally().pushes - walk->tally().pops) std::abort();
  }
  for (const AnswerFormat* format : answer_formats) {
    for (Report report(maze, replay(recording.script), {format}); !report.done();) report.next();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Run raw{std::vector<std::int32_t>(size / 4)};
  if (size >= 4) std::memcpy(raw.events.data(), data, size / 4 * 4);
  const Run damaged = damaged_run({data, size});
  for (const Run& run : {raw, damaged}) {
    Result<Recording> recording = read_run(run);
    if (!recording || !recording->script) continue;
    play(*recording);
    Trials trials(std::make_shared<Recording>(std::move(*recording)), 2);
    while (trials.next()) trials.take(run);
  }
  return 0;
}
