#pragma once

#include "core/read/read.hpp"
#include "wasm/bindings/binding.hpp"

// What the readers of text and of pictures both take and give.
namespace mazewalk {

inline val js(const SymbolUse& use) {
  return object({{"symbol", use.symbol}, {"count", use.count}, {"wall", use.wall}});
}

inline val js(const Reading& reading) {
  return object({{"maze", reading.maze}, {"warnings", reading.warnings}, {"symbols", reading.symbols}});
}

inline ReadOptions to_read_options(const val& from) {
  ReadOptions options;
  if (!from["wall"].isUndefined()) options.wall = emscripten::vecFromJSArray<std::string>(from["wall"]);
  if (!from["start"].isUndefined()) options.start = to_cell(from["start"]);
  if (!from["exit"].isUndefined()) options.exit = to_cell(from["exit"]);
  return options;
}

}  // namespace mazewalk
