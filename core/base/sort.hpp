#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace mazewalk {

// Each key with the place that it came from, the least key first.
using SortKeys = std::vector<std::pair<std::int64_t, std::size_t>>;
void sort_keys(SortKeys& keys);

// Sorts by a whole number, and keeps the order of items that have the same one. Every use of std::sort adds
// a copy of it to the wasm, so all share the one in sort_keys.
template <class T>
void sort_by(std::vector<T>& items, auto key_of) {
  SortKeys keys;
  keys.reserve(items.size());
  for (const T& item : items) keys.emplace_back(key_of(item), keys.size());
  sort_keys(keys);
  // Each item takes the place of the next in a cycle, so none is copied.
  for (std::size_t place = 0; place < keys.size(); ++place) {
    for (std::size_t at = place; keys[at].second != at;) {
      const std::size_t from = std::exchange(keys[at].second, at);
      if (from == place) break;
      std::swap(items[at], items[from]);
      at = from;
    }
  }
}

}  // namespace mazewalk
