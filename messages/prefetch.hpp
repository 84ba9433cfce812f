#pragma once

#include <cstddef>

namespace populace {

/// Starts to bring memory into the cache. Among many spawners, each is cold when its turn comes,
/// and waiting for its lines one by one would take longer than its step.
inline void prefetch(const void* start, std::size_t bytes) {
  constexpr std::size_t cache_line = 64;
  for (std::size_t offset = 0; offset < bytes; offset += cache_line) {
    __builtin_prefetch(static_cast<const char*>(start) + offset);
  }
}

}  // namespace populace
