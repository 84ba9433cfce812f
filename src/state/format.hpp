#pragma once

#include <cstdint>

namespace populace {

/// The version of the rows' layout, which every state file and snapshot carries. Raise it with any
/// change to a row, so that an older program refuses the data instead of misreading it.
inline constexpr std::uint32_t state_format = 3;

}  // namespace populace
