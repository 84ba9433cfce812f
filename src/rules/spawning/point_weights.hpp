#pragma once

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// A point's `weight`: free points are drawn by it.
struct PointWeights {
  static constexpr auto range = bounds::distance;

  struct Index final : RuleIndex {
    explicit Index(const Blueprint& blueprint)
        : points{blueprint.definition.points}, point_count{blueprint.definition.points.size()} {}

    void put_slot(SlotIndex index, const Slot& slot) override {
      if (const auto old = point_of.find(index); old != point_of.end()) {
        points.count_entity(old->second, -1);
        point_of.erase(old);
      }
      if (slot.body && slot.body->point && *slot.body->point < point_count) {
        points.count_entity(point_of[index] = *slot.body->point, 1);
      }
    }

    WeightedPoints points;
    std::size_t point_count;
    boost::unordered_flat_map<SlotIndex, std::uint32_t> point_of;
  };

  static bool applies(const Blueprint& blueprint) {
    return std::ranges::any_of(blueprint.definition.points,
                               [](const SpawnPoint& point) { return point.weight != 1; });
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    const auto& points = spawner.points;
    check_each(check, points, path / "points",
               [](Checker& each, const SpawnPoint& point, const FieldPath& at) {
                 each.within(point.weight, range, at / "weight");
               });
    const auto has_weight = [](const SpawnPoint& point) { return point.weight != 0; };
    check.require(points.empty() || std::ranges::any_of(points, has_weight), path / "points",
                  "needs a point with a weight above 0");
  }

  static void adjust_placement(View<PointWeights> spawner, SlotIndex /*slot*/,
                               PlacementOptions& placement) {
    placement.weighted_points = &spawner.index().points;
  }
};

}  // namespace populace::rule
