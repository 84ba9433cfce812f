#pragma once

#include <bitset>
#include <memory>
#include <optional>
#include <string_view>

#include "src/placement/area.hpp"
#include "src/rules/owners/lazy_value.hpp"
#include "src/rules/owners/plan.hpp"
#include "src/rules/owners/slot.hpp"
#include "src/rules/owners/surroundings.hpp"
#include "src/rules/time_windows.hpp"

namespace populace {

/// Some of `rule::List`, as a bit for each index.
using RuleSet = std::bitset<64>;

/// A plan, and the data that is derived from it once. All instances of a template share one.
struct Blueprint : Plan {
  Blueprint(Plan plan, const Calendar& calendar);

  /// That of the kind at its point, else the kind's, else the definition's.
  [[nodiscard]] const Payload& appearance_of(const Body& body) const;

  /// False where each entity can have an exact point to itself.
  [[nodiscard]] bool shares_points() const;

  /// The ground around `extent` on which players matter; nothing if their positions do not.
  [[nodiscard]] std::optional<Box> reach(const Box& extent) const;
  /// The same around all the ground on which it may spawn.
  [[nodiscard]] std::optional<Box> reach() const { return reach(subscription->ground); }

  Area area;
  LazyValue<TimeWindows> windows;
  RuleSet rules;  ///< those that apply
  LazyValue<Subscription> subscription;
};

using BlueprintPtr = std::shared_ptr<const Blueprint>;

}  // namespace populace
