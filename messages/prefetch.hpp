#pragma once

#include <cstddef>

namespace populace {

/// Starts to bring memory into the cache. With many spawners, each has left the cache by its next
/// input, and the misses would cost more than the step.
inline void prefetch([[maybe_unused]] const void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __GNUC__
  constexpr std::size_t cache_line = 64;
  for (std::size_t offset = 0; offset < bytes; offset += cache_line) {
    __builtin_prefetch(static_cast<const char*>(start) + offset);
  }
#endif
}

}  // namespace populace
