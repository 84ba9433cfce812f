#pragma once

#include <optional>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `pack_radius`: the first entity is placed as usual, and the others this close to where it was.
struct PackRadius {
  static constexpr auto range = bounds::distance;
  static constexpr RuleTag tag{12};
  using State = std::optional<Vec2>;  ///< the pack's centre

  static bool applies(const Blueprint& blueprint) {
    return blueprint.definition.pack_radius.has_value();
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    if (spawner.pack_radius) {
      check.within(*spawner.pack_radius, range, path / "pack_radius");
      check.require(spawner.points.empty(), path / "pack_radius",
                    "cannot be given together with points");
    }
  }

  static void adjust_ground(const SpawnerDefinition& spawner, Box& ground) {
    ground = ground.grown(*spawner.pack_radius);
  }

  static void adjust_placement(View<PackRadius> spawner, SlotIndex /*slot*/,
                               PlacementOptions& placement) {
    if (const auto centre = spawner.state(); centre && spawner.slots().counts().populated > 0) {
      placement.draw_ground = [centre, radius = *spawner.definition().pack_radius](Random& random) {
        return random.in_disc(*centre, radius);
      };
    }
  }

  static void on_ordering(Context<PackRadius> spawner, SlotIndex /*slot*/, const Body& body) {
    if (spawner.slots().counts().populated == 0 || !spawner.state()) {
      spawner.set_state(body.pose.ground());
    }
  }

  /// Entities from before it had a radius gather the new ones around the first of them.
  static void on_redefined(Context<PackRadius> spawner) {
    for (const auto& slot : spawner.slots().all_compact()) {
      if (!spawner.state()) {
        spawner.set_state(slot.ground());
      }
    }
  }
};

}  // namespace populace::rule
