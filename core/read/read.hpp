#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/maze/maze.hpp"

namespace mazewalk {

inline constexpr int max_nesting = 16;

struct ReadOptions {
  // Each entry is one symbol exactly as Reading::symbols lists it, or else several: "#*", "1,-1".
  std::optional<std::vector<std::string>> wall{};
  std::optional<Cell> start{};
  std::optional<Cell> exit{};
};

struct SymbolUse {
  std::string symbol;  // " " for a blank
  int count = 0;
  bool wall = false;
};

// The symbols are listed even when the maze is refused, so that the user can correct their meaning.
struct Reading {
  Result<Maze> maze;
  Warnings warnings{};
  std::vector<SymbolUse> symbols{};
};

// The text is UTF-8, already normalised to NFKC by the platform. The rules are in docs/formats.md.
Reading read_text(std::string text, const ReadOptions& options = {});

}  // namespace mazewalk
