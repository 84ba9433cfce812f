#pragma once

#include <cstdint>
#include <random>

namespace populace {

/// 64 bits that no other start of any program will draw.
inline std::uint64_t random_id() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{1}(device);
}

}  // namespace populace
