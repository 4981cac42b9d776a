#pragma once

#include <memory>
#include <string>

#include "core/write/answers/list.hpp"

namespace mazewalk {

struct ReportOptions {
  const AnswerFormat* format = answer_formats.front();
  int base = 0;
  std::string warnings_json = "[]";  // already worded by the caller
};

// A search's answer as text. It comes a piece at a time, because it can be larger than memory.
class Report {
 public:
  Report(Maze maze, WalkOptions walk_options, ReportOptions options);
  // For a walk that has not begun.
  Report(Maze maze, std::unique_ptr<Walk> walk, ReportOptions options)
      : maze_(std::move(maze)), options_(std::move(options)), walk_(std::move(walk)) {}

  // The next piece, after a bounded amount of work. It may be empty while the search runs.
  std::string next();

  bool done() const { return is_closing_ && writing_ == nullptr; }
  bool found() const { return walk_->tally().paths > 0; }
  bool hit_limit() const { return walk_->hit_limit(); }

 private:
  void take_step(const AnswerSheet& sheet);

  Maze maze_;
  ReportOptions options_;
  std::unique_ptr<Walk> walk_;
  WritePiece writing_ = nullptr;  // a path or the closing, while the walk waits for it
  std::size_t piece_ = 0;
  bool is_closing_ = false;
};

}  // namespace mazewalk
