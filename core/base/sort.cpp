#include "core/base/sort.hpp"

#include <algorithm>

namespace mazewalk {

// A heap sort is a fraction of the size of std::sort, and no input makes it slow.
void sort_keys(SortKeys& keys) {
  std::ranges::make_heap(keys);
  std::ranges::sort_heap(keys);
}

}  // namespace mazewalk
