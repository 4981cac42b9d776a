#pragma once

#include <memory>
#include <string>

#include "core/walk.hpp"

namespace mazewalk {

enum class Format : std::uint8_t { path, transcript, triples, matrix, table, json };
inline constexpr std::array<std::string_view, 6> format_names{"path",   "transcript", "triples",
                                                              "matrix", "table",      "json"};

struct ReportOptions {
  Format format = Format::path;
  int base = 0;                      // JSON ignores it
  std::string warnings_json = "[]";  // already worded by the caller
};

// A search's answer as text. It comes a piece at a time, because it can be larger than memory.
class Report {
 public:
  Report(Maze maze, WalkOptions walk_options, ReportOptions options);

  // The next piece, after a bounded amount of work. It may be empty while the search runs.
  std::string next();

  bool done() const { return stage_ == Stage::done; }
  bool found() const { return walk_->tally().paths > 0; }
  bool hit_limit() const { return walk_->finished() && walk_->last()->kind == Kind::limit; }
  std::uint32_t steps() const { return walk_->tally().steps; }

 private:
  enum class Stage : std::uint8_t { opening, walking, closing, done };

  bool is(Format format) const { return options_.format == format; }
  void open();
  void write_step(const Step& step);
  void begin_path();
  void continue_path();
  void end_path();
  void sum_up();
  std::string matrix_row(int row) const;
  std::string numbers(Cell cell, char separator) const;

  Maze maze_;
  Search search_;
  ReportOptions options_;
  std::unique_ptr<Walk> walk_;
  Stage stage_ = Stage::opening;
  std::optional<std::size_t> place_;  // in the path being written: a cell, or a matrix's row
  std::string text_;
};

}  // namespace mazewalk
