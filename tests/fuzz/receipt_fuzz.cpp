#include <cstdint>
#include <cstdlib>

#include "core/base/hash.hpp"
#include "core/homework/homework.hpp"

using namespace mazewalk;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::vector<Homework> assignments = [] {
    std::vector<Homework> all;
    all.reserve(searches.size());
    for (const Search search : searches)
      all.push_back({*Exercises::make(11, 11, {search}), 1, 2, "0AF8EC96"});
    return all;
  }();
  const std::string text(data, data + size);
  // A fuzzer cannot guess a checksum, so it is given one, to reach the code behind it.
  for (const FoundReceipt& found : find_receipts(text + '-' + checksum(text), "0AF8EC96")) {
    if (!found.receipt) continue;
    const auto marked = assignments[size % assignments.size()].mark(*found.receipt);
    if (marked && (marked->worth.percent() < 0 || marked->worth.percent() > 100)) std::abort();
  }
  return 0;
}
