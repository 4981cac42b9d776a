#pragma once

#include "core/trace/events.hpp"

namespace mazewalk::trace {

struct Access {
  Time time = 0;
  Cell cell;
  int value = 0;
  Event event = Event::get;
  bool is_scan = false;  // part of a pass row by row, as when a maze is read in or printed

  bool is_search() const { return event != Event::fill && !is_scan; }
};

struct Grid {
  int name = 0;
  int rows = 0;  // as declared, or 0
  int cols = 0;
  bool is_text = false;
  bool is_folded = false;  // it has one subscript, and has been cut into rows
  std::vector<Access> accesses{};
};

struct Operation {
  Time time = 0;
  int serial = 0;  // of the push that made the entry
  bool is_push = false;
  std::uint8_t count = 0;  // of a push's values, which follow its id or its name among the events
};

struct Sequence {
  int name = 0;
  Shape shape{};
  int type_name = 0;
  int pushes = 0;
  std::vector<Operation> operations{};
};

// A question whether two integers or two pairs are equal. A lone integer is a `row`.
struct Test {
  Time time = 0;
  int site = 0;
  bool is_pair = false;
  std::array<Cell, 2> sides;
};

struct Ending {
  End reason = End::steps;
  Time time = 0;
  int name = 0;
  int index = 0;
  int length = 0;
};

// A run's events, sorted by what they are about.
struct Trace {
  struct Line {
    Time time;
    SourcePlace place;
  };
  struct Printing {
    Time time;
    int length;
    int lines;
  };

  Run run;
  std::vector<Line> lines{};
  std::vector<Grid> grids{};
  std::vector<Sequence> sequences{};
  std::vector<Test> tests{};
  std::vector<Printing> printings{};
  Ending ending{};

  Numbers values(const Operation& push) const {
    return Numbers(run.events).subspan(push.time + 2, push.count);
  }
  std::string_view name(int name) const {
    return name >= 0 && name < std::ssize(run.names) ? std::string_view(run.names[name]) : "";
  }
  SourcePlace place_at(Time time) const {
    const std::size_t before = count_before(lines, time);
    return before > 0 ? lines[before - 1].place : SourcePlace{};
  }
  Printing printed_by(Time time) const {
    const std::size_t before = count_before(printings, time);
    return before > 0 ? printings[before - 1] : Printing{};
  }
};

Result<Trace> read_trace(Run run);

}  // namespace mazewalk::trace
