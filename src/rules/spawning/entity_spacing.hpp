#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>
#include <optional>

#include "src/placement/spatial_hash.hpp"
#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `spacing`: nothing spawns closer than this to another of the spawner's entities.
struct EntitySpacing {
  static constexpr auto range = bounds::distance;

  struct Index final : RuleIndex {
    explicit Index(const Blueprint& blueprint) : grid{blueprint.definition.spacing} {}

    void put_slot(SlotIndex index, const Slot& slot) override {
      if (const auto old = places.find(index); old != places.end()) {
        grid.erase(index, old->second);
        places.erase(old);
      }
      if (slot.populated()) {
        grid.insert(index, places[index] = slot.body->pose.ground());
      }
    }

    SpatialHash<SlotIndex> grid;
    boost::unordered_flat_map<SlotIndex, Vec2> places;
  };

  static bool applies(const Blueprint& blueprint) { return blueprint.definition.spacing > 0; }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check.within(spawner.spacing, range, path / "spacing");
  }

  static std::optional<RefusalReason> refuse_place(View<EntitySpacing> spawner, Vec2 place) {
    const bool too_close =
        spawner.index().grid.any_closer_than(place, spawner.definition().spacing);
    return too_close ? std::optional{RefusalReason::entity_too_close} : std::nullopt;
  }

  /// The count of refusals is gone once another slot has spawned.
  static void explain(View<EntitySpacing> spawner, Reasons& reasons) {
    if (const auto& counts = spawner.slots().counts();
        counts.won_roll > 0 && counts.populated > 0) {
      reasons.add(fmt::format("Its spacing refuses a place closer than {} to one of its entities.",
                              spawner.definition().spacing));
    }
  }
};

}  // namespace populace::rule
