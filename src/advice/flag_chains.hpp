#pragma once

#include <populace/options.hpp>
#include <set>
#include <string_view>
#include <vector>

namespace populace {

/// Something in the world that sets a flag, once it is open.
struct FlagSetter {
  std::string_view flag{};
  const When* when = nullptr;
};

/// Each `cleared_flag`, `down_flag` and schedule. They point into `world`.
std::vector<FlagSetter> flag_setters_of(const SpawnerOptions& world);

/// The flags that have setters, but that none can set first: each waits for one of them itself.
/// Any other flag is taken to be the game's to set.
std::set<std::string_view> find_deadlocked_flags(const std::vector<FlagSetter>& setters);

}  // namespace populace
