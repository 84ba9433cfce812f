#pragma once

#include <utility>

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// One group of a garrison. Its job is told when it has lost its last unit for good.
struct GarrisonGroup {
  static bool applies(const Blueprint& blueprint) { return blueprint.as<GroupRole>() != nullptr; }

  /// Each slot is one unit, so that a respawn never takes a living unit's point. The policy had its
  /// chance to move the unit during the layout, where spacing was checked.
  static void adjust_placement(View<GarrisonGroup> /*spawner*/, SlotIndex slot,
                               PlacementOptions& placement) {
    placement.point = number(slot);
    placement.keeps_ground = true;
  }

  static void on_spawned(Context<GarrisonGroup> spawner, SlotIndex /*slot*/, Spawned& event) {
    event.group = spawner.definition().name;
    event.side = spawner.blueprint().as<GroupRole>()->side;
  }

  static void after_fill(Context<GarrisonGroup> spawner) {
    const auto& counts = spawner.slots().counts();
    const bool spent = counts.spent == counts.in_service;
    if (std::exchange(spawner.conditions().reported_spent, spent) != spent) {
      spawner.dispatch(GroupSpent{.life = spawner.life(), .spent = spent});
    }
  }
};

}  // namespace populace::rule
