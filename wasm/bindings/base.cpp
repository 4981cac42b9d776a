// What every build has: the names and limits of the core.
#include "core/base/text.hpp"
#include "wasm/bindings/binding.hpp"

namespace mazewalk {

static val js(const OrderPreset& preset) {
  return object({{"name", preset.name}, {"order", *parse_order(preset.order)}});
}

namespace {

val constants() {
  const auto traits = std::views::transform(searches, [](Search search) { return *search; });
  return object({{"searches", traits},
                 {"goals", goal_names},
                 {"kinds", kind_names},
                 {"reasons", reason_names},
                 {"directions", direction_names},
                 {"offsets", direction_offsets},
                 {"presets", order_presets},
                 {"defaultOrder", default_order()},
                 {"maxSide", max_side},
                 {"maxTextBytes", max_text_bytes},
                 {"defaultBudget", default_budget},
                 {"maxBudget", max_budget}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(base) {
  function("constants", &constants);
  function("parseOrder", +[](const std::string& text) { return js(parse_order(text)); });
}

}  // namespace mazewalk
