#pragma once

// What can go wrong in links, Check, practice and a student's run.
// clang-format off
#define MAZEWALK_FEATURE_CODES(X) \
  X(link_damaged) X(link_newer) X(link_too_large) X(no_practice_maze) \
  X(no_answer) X(no_amount) X(answer_too_long) X(over_budget) X(several_answers) X(no_such_answer) \
  X(unclear_log) X(unclear_painting) X(unclear_length) X(path_or_log) X(log_without_path) \
  X(crashed) X(is_source) X(length_disagrees) X(count_disagrees) X(bad_trace) X(maze_not_taken)
// clang-format on
