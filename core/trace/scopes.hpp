#pragma once

#include "core/trace/steps.hpp"

namespace mazewalk::trace {

struct Variable {
  int name = 0;
  int value = 0;

  friend bool operator==(Variable, Variable) = default;
};

// The line and the integers in scope at each step. A push inside push() is shown where that was called.
class Scopes {
 public:
  Scopes() = default;
  Scopes(const Trace& trace, std::span<const RecordedStep> steps);

  SourcePlace place(std::size_t step) const { return scopes_[step].place; }
  std::span<const Variable> variables(std::size_t step) const {
    return std::span(variables_).subspan(scopes_[step].first, scopes_[step].count);
  }

 private:
  struct Scope {
    SourcePlace place;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  void add(SourcePlace place, std::span<const Variable> locals, std::span<const Variable> globals);

  std::vector<Scope> scopes_;
  std::vector<Variable> variables_;
};

}  // namespace mazewalk::trace
