#pragma once

#include <memory>
#include <optional>
#include <populace/commands/living_world.hpp>
#include <populace/time.hpp>
#include <string>

#include "src/rules/name_set.hpp"

namespace populace {

using FlagSet = NameSet;

/// Flags as they were at one moment, shared between actors. It is never null.
using FlagSnapshot = std::shared_ptr<const FlagSet>;

inline FlagSnapshot no_flags() { return std::make_shared<const FlagSet>(); }

inline GetFlags::Result to_result(const FlagSet& flags) {
  const auto names = flags.to_vector();
  return {names.begin(), names.end()};
}

/// When a flag that is set now is to clear itself.
inline std::optional<Time> expiry_of(const SetFlag& command, Time now) {
  return command.value && command.for_seconds ? std::optional{now + to_delay(*command.for_seconds)}
                                              : std::nullopt;
}

/// Replaces the snapshot, which others may be reading. False if the flag had that value already.
inline bool put_flag(FlagSnapshot& flags, const std::string& flag, bool value) {
  if (flags->contains(flag) == value) {
    return false;
  }
  auto next = std::make_shared<FlagSet>(*flags);
  next->put(flag, value);
  flags = std::move(next);
  return true;
}

}  // namespace populace
