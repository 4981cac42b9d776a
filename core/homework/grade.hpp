#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

// From all that one student handed in to their line in the gradebook.
namespace mazewalk {

enum class Standing : std::uint8_t { marked, unfinished, unsure, missing };
inline constexpr std::array<std::string_view, 4> standing_names{"marked", "unfinished", "unsure", "missing"};

// What a receipt is worth, over all its mazes.
struct Worth {
  int due = 0;      // the moves that the walks take
  int unaided = 0;  // those that were right at the first try
  bool is_finished = false;

  // Rounded down, so 100 is faultless.
  int percent() const;

  // Which of a student's receipts counts. Of two with the same moves right, a finished one is the better.
  bool is_better_than(const Worth& other) const;
};

struct HandedIn {
  std::optional<Worth> receipt;  // the best
  int outputs = 0;               // of a program, at most one for each maze
  int accepted_outputs = 0;
  bool has_unread_file = false;
};

struct Grade {
  Standing standing = Standing::missing;
  std::optional<int> percent;  // none for a student who is missing, or whose work the teacher must look at

  friend bool operator==(const Grade&, const Grade&) = default;
};

// A student who hands in both a receipt and outputs gets the better mark.
Grade grade(const HandedIn& work, int mazes);

}  // namespace mazewalk
