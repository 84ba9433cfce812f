#pragma once

#include <optional>
#include <populace/time.hpp>

namespace populace {

/// The earlier of two times, either of which may be missing.
inline std::optional<Time> earlier(std::optional<Time> a, std::optional<Time> b) {
  return a && (!b || *a <= *b) ? a : b;
}

}  // namespace populace
