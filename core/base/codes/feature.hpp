#pragma once

// What can go wrong in links, Check and practice.
// clang-format off
#define MAZEWALK_FEATURE_CODES(X) \
  X(link_damaged) X(link_newer) X(link_too_large) X(no_answer) X(answer_too_long) X(over_budget) X(no_practice_maze)
// clang-format on
