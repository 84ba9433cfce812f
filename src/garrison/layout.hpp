#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "src/garrison/group_placer.hpp"

namespace populace {

/// Lays out one job. It can stop after any operation and go on later.
///
/// An operation is about one candidate's work, and asks the policy at most once. Nothing looks at
/// how operations are sliced, so the result cannot depend on it.
class Layout {
 public:
  struct Result {
    std::vector<Group> groups{};
    std::int64_t placed = 0;
    std::optional<std::string> error{};  ///< why nothing could be placed
  };

  /// `job` has its radius and `requested`. It, `buildings` and the `neighbours`, whose units it
  /// keeps away from, must not change while the layout lasts.
  Layout(const JobRow& job, const BuildingIndex& buildings, PlacementJudge judge,
         std::vector<const JobRow*> neighbours);
  Layout(const Layout&) = delete;
  Layout& operator=(const Layout&) = delete;

  /// Does at most that many operations.
  void advance(std::int64_t operations);
  [[nodiscard]] bool done() const { return placer_.done(); }

  /// Once, when it is done.
  Result take_result();

 private:
  Force force_;
  SpacingIndex spacing_index_;
  Site site_;
  SubZones sub_zones_;
  KindAssigner assigner_;
  GroupPlacer placer_;
};

}  // namespace populace
