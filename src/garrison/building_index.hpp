#pragma once

#include <cstddef>
#include <cstdint>
#include <populace/terrain.hpp>
#include <span>
#include <vector>

#include "src/garrison/building_counts.hpp"
#include "src/placement/box.hpp"

namespace populace {

/// A k-d tree of round buildings. It is immutable, and serves templates of any clearance.
class BuildingIndex {
 public:
  explicit BuildingIndex(std::span<const Building> buildings = {});

  /// Whether `point` is at least `clearance` from the edge of every building.
  [[nodiscard]] bool is_clear(Vec2 point, double clearance) const;

  /// A quicker test that errs towards true: whether a building may be closer than `distance`.
  [[nodiscard]] bool may_reach(Vec2 point, double distance) const {
    return !counts_.surely_clear(point, distance);
  }

  /// How many have their centre within `radius` of `point`, inclusive.
  [[nodiscard]] std::int64_t count_within(Vec2 point, double radius) const;

 private:
  /// Nodes are in depth-first order, so a search needs no stack.
  struct Node {
    Box bounds{};  ///< of the buildings' discs
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    std::uint32_t after = 0;  ///< the first node that is not below this one
  };

  void add_node(std::uint32_t first, std::uint32_t count);

  /// Whether `test` holds for any building that may reach within `distance` of `point`.
  template <class Test>
  bool any_near(Vec2 point, double distance, Test test) const;

  std::vector<Building> buildings_;
  std::vector<Node> nodes_;
  BuildingCounts counts_;  ///< answers most queries without the tree
};

}  // namespace populace
