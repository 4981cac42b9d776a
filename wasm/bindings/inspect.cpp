// What only the type checker, the tests and the benchmarks ask for.
#include <emscripten/heap.h>
#include <malloc.h>

#include "core/check/notes.hpp"
#include "core/trace/finding.hpp"
#include "wasm/bindings/binding.hpp"

namespace mazewalk {
namespace {

// These are only here to put the lists of codes, notes, findings and searches into the generated types.
EMSCRIPTEN_DECLARE_VAL_TYPE(CodeName);
EMSCRIPTEN_DECLARE_VAL_TYPE(NoteName);
EMSCRIPTEN_DECLARE_VAL_TYPE(FindingName);
EMSCRIPTEN_DECLARE_VAL_TYPE(SearchName);

std::string search_alternatives() {
  std::string type;
  for (const Search search : searches) type.append("|'").append(search->name) += '\'';
  return type;
}

}  // namespace

EMSCRIPTEN_BINDINGS(inspect) {
#define MAZEWALK_ALTERNATIVE(name, ...) "|'" #name "'"
  emscripten::register_type<CodeName>(MAZEWALK_PROBLEM_CODES(MAZEWALK_ALTERNATIVE));
  emscripten::register_type<NoteName>(MAZEWALK_NOTES(MAZEWALK_ALTERNATIVE));
  emscripten::register_type<FindingName>(MAZEWALK_FINDINGS(MAZEWALK_ALTERNATIVE));
#undef MAZEWALK_ALTERNATIVE
  emscripten::register_type<SearchName>(search_alternatives().c_str());
  function("codeName", +[](CodeName code) { return code; });
  function("noteName", +[](NoteName note) { return note; });
  function("findingName", +[](FindingName finding) { return finding; });
  function("searchName", +[](SearchName search) { return search; });
  function("memoryBytes", &emscripten_get_heap_size);
  function("heldBytes", +[] { return mallinfo().uordblks; });
}

}  // namespace mazewalk
