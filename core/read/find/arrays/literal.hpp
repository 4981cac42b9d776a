#pragma once

#include "core/read/find/arrays/declarations.hpp"
#include "core/read/find/candidates.hpp"
#include "core/read/text/lines.hpp"

namespace mazewalk::reader {

// Where a list with no inner brackets goes on in a new line, or after MATLAB's semicolon.
struct Break {
  std::size_t cell = 0;
  int line = 0;
  bool is_semicolon = false;
};

// The innermost brackets and their values.
struct List {
  Row row{};
  std::vector<Break> breaks{};
  DeclaredSize size{};
  bool has_names = false;
  bool has_arithmetic = false;
};

// Lists, or strings, that follow one another as the rows of one array.
struct Literal {
  std::vector<List> lists{};
  std::vector<Line> strings{};
  Warnings warnings{};
  std::vector<int> indices{};                 // of rows that are assigned one by one, as in g[1] = [...]
  std::vector<std::string_view> made_with{};  // the values in the statement that made such an array
  Source source = Source::declared;
  bool may_be_one_row = false;
  bool is_arithmetic = false;
};

// Adds the rows in a string, which may hold several with "\n" between them.
void add_string_rows(Literal& literal, std::string_view text, int line);

// Puts each row at its index, fills the rows that are not given as the array was made, and warns of them.
void place_indexed_rows(const Literal& literal, SymbolGrid& grid, Symbols& symbols);

Result<void> offer_literal(Literal literal, Symbols& symbols, Candidates& candidates);

}  // namespace mazewalk::reader
