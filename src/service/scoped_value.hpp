#pragma once

#include <utility>

namespace populace {

/// Gives a variable a value until the end of a scope, also if a game's callback throws.
template <class T>
class ScopedValue {
 public:
  ScopedValue(T& variable, T value)
      : variable_{variable}, before_{std::exchange(variable, value)} {}
  ScopedValue(const ScopedValue&) = delete;
  ScopedValue& operator=(const ScopedValue&) = delete;
  ~ScopedValue() { variable_ = before_; }

 private:
  T& variable_;
  T before_;
};

}  // namespace populace
