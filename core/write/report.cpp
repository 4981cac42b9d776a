#include "core/write/report.hpp"

#include <utility>

#include "core/write/maze_text.hpp"

namespace mazewalk {
namespace {

constexpr std::size_t piece_bytes = 1 << 16;
constexpr int piece_effort = 1 << 16;

std::string quoted(std::string_view word) { return '"' + std::string(word) + '"'; }
std::string field(std::string_view key, const std::string& value) { return quoted(key) + ':' + value + ','; }

}  // namespace

Report::Report(Maze maze, WalkOptions walk_options, ReportOptions options)
    : maze_(std::move(maze)), search_(walk_options.search), options_(std::move(options)) {
  walk_options.checkpoint_bytes = 0;  // a report never goes back
  walk_ = Walk::make(maze_, walk_options);
  if (is(Format::json)) options_.base = 0;
}

std::string Report::next() {
  for (int effort = 0; effort < piece_effort && text_.size() < piece_bytes && !done(); ++effort) {
    if (place_) {
      continue_path();
    } else if (stage_ == Stage::opening) {
      open();
      stage_ = Stage::walking;
    } else if (stage_ == Stage::closing) {
      if (is(Format::json)) text_ += "}\n";
      stage_ = Stage::done;
    } else if (const auto step = walk_->next()) {
      write_step(*step);
    } else {
      stage_ = Stage::closing;
      sum_up();
    }
  }
  return std::exchange(text_, {});
}

void Report::open() {
  if (is(Format::table)) text_ += "step,kind,row,col,direction,reason,size\n";
  if (!is(Format::json)) return;
  std::string order;
  for (const Direction direction : walk_->order()) order += quoted(name(direction)) + ',';
  order.back() = ']';
  text_ += '{' + field("rows", std::to_string(maze_.rows));
  text_ += field("cols", std::to_string(maze_.cols));
  text_ += field("start", '[' + numbers(maze_.start, ',') + ']');
  text_ += field("exit", '[' + numbers(maze_.exit, ',') + ']');
  text_ += field("search", quoted(search_names[static_cast<int>(search_)]));
  text_ += field("order", '[' + order);
  text_ += field("warnings", options_.warnings_json);
  if (search_ == Search::all_paths) text_ += R"("paths":[)";
}

void Report::write_step(const Step& step) {
  if (is(Format::table)) {
    text_ += std::to_string(steps()) + ',';
    text_.append(kind_names[static_cast<int>(step.kind)]) += ',';
    const bool has_cell = step.kind != Kind::exhausted && step.kind != Kind::limit;
    text_.append(has_cell ? numbers(step.cell, ',') : ",") += ',';
    text_.append(step.direction ? name(*step.direction) : "") += ',';
    text_.append(step.reason ? reason_names[static_cast<int>(*step.reason)] : "") += ',';
    text_ += std::to_string(walk_->size()) + '\n';
    return;
  }
  if (is(Format::transcript) && step.is_look()) text_ += "Position: " + numbers(step.cell, ' ') + '\n';
  if (step.kind != Kind::found) return;

  // JSON gives a lone path last, after the totals.
  if (is(Format::json) && search_ != Search::all_paths) return;
  if (walk_->tally().paths > 1 && is(Format::json)) text_ += ',';
  if (walk_->tally().paths > 1 && is(Format::matrix)) text_ += '\n';
  begin_path();
}

void Report::begin_path() {
  if (is(Format::transcript)) text_ += "\nSuccessfully arrived at Exit!\nThe Path is as following:\n";
  if (is(Format::json)) text_ += '[';
  place_ = 0;
}

void Report::continue_path() {
  const std::size_t place = (*place_)++;
  if (place == (is(Format::matrix) ? maze_.rows : walk_->trail_size())) {
    end_path();
  } else if (is(Format::matrix)) {
    text_ += matrix_row(static_cast<int>(place)) + '\n';
  } else if (is(Format::json)) {
    text_ += (place > 0 ? ",[" : "[") + numbers(walk_->trail(place), ',') + ']';
  } else if (is(Format::triples)) {
    text_ += (place > 0 ? " (" : "(") + numbers(walk_->trail(place), ',');
    text_ += ',' + std::to_string(walk_->direction_number(place)) + ')';
  } else {
    text_ += (place > 0 ? "-->(" : "(") + numbers(walk_->trail(place), ',') + ')';
  }
}

void Report::end_path() {
  place_.reset();
  if (!is(Format::matrix)) text_ += is(Format::json) ? ']' : '\n';
  if (is(Format::transcript)) text_ += "Successfully Find Way Out!\n";
}

void Report::sum_up() {
  if (is(Format::json)) {
    if (search_ == Search::all_paths) text_ += "],";
    text_ += field("found", found() ? "true" : "false");
    text_ += field("complete", hit_limit() ? "false" : "true");
    text_ += field("steps", std::to_string(steps()));
    text_ += R"("path":)";
    begin_path();
  } else if (!found() && !hit_limit() && !is(Format::table)) {
    if (is(Format::matrix)) text_ += write_drawing(maze_);
    text_ += "No Way Out!\n";
  }
}

std::string Report::matrix_row(int row) const {
  std::string line = drawing_row(maze_, row);
  for (int col = 0; col < maze_.cols; ++col) {
    const Mark mark = mark_of(walk_->grid()[walk_->grid().index({row, col})]);
    if (line[col] == '.' && (mark == Mark::stacked || mark == Mark::path)) line[col] = '*';
  }
  return line;
}

std::string Report::numbers(Cell cell, char separator) const {
  return std::to_string(cell.row + options_.base) + separator + std::to_string(cell.col + options_.base);
}

}  // namespace mazewalk
