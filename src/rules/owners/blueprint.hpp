#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "src/placement/area.hpp"
#include "src/rules/owners/plan.hpp"
#include "src/rules/schedule.hpp"

namespace populace {

/// A plan with what is worked out from it once. All instances of a template share one.
struct Blueprint : Plan {
  Blueprint(Plan plan, const Calendar& calendar);

  /// The kind's own, else the definition's.
  [[nodiscard]] const Payload& appearance_of(std::string_view kind) const;

  /// False where spawns land exactly where they are told, whatever the terrain and the policy say.
  [[nodiscard]] bool asks_placement() const;

  /// False where each entity can have an exact point to itself.
  [[nodiscard]] bool shares_points() const;

  /// Whether the `max` of its kinds can keep a slot empty.
  [[nodiscard]] bool kinds_limit_count() const;

  [[nodiscard]] bool uses_game_time() const;

  /// Whether it matters who is in the zone, wherever they stand.
  [[nodiscard]] bool watches_presence() const;

  [[nodiscard]] const PlayerWithin* player_range() const;

  /// The ground around `extent` on which players matter; nothing if their positions do not.
  [[nodiscard]] std::optional<Box> reach(const Box& extent) const;

  Area area;
  Schedule schedule;
};

using BlueprintPtr = std::shared_ptr<const Blueprint>;

}  // namespace populace
