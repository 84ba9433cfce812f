#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "src/placement/judge.hpp"
#include "src/placement/random.hpp"
#include "src/rules/owners/kind_choice.hpp"
#include "src/rules/owners/owner_setup.hpp"
#include "src/rules/owners/slot.hpp"
#include "src/rules/owners/tally.hpp"
#include "src/rules/owners/weighted_points.hpp"

namespace populace {

/// Refused candidates, by `RefusalReason`.
using RefusalCounts = std::array<std::int64_t, number(RefusalReason::out_of_area) + 1>;

/// How one spawn is placed.
struct PlacementOptions {
  bool judged = true;                    ///< else the terrain and the policy are not asked
  bool keeps_ground = false;             ///< the policy may change its height and facing alone
  std::optional<std::uint32_t> point{};  ///< the only one of `points` that is tried
  const WeightedPoints* weighted_points = nullptr;  ///< else all points are equally likely
  std::function<Vec2(Random&)> draw_ground{};       ///< in place of the area
  /// Each may refuse a place that the terrain and the policy have accepted.
  std::vector<std::function<std::optional<RefusalReason>(Vec2)>> filters{};
};

/// Picks the kind and the place of one fresh spawn.
class Picker {
 public:
  Picker(const OwnerSetup& setup, Tally& tally, Random& random, const PlacementOptions& options);

  /// Rolls up to `placement_attempts` candidates, counting those refused. A kind must be left.
  std::optional<Body> pick(const KindChoice& kinds, RefusalCounts& refusals);

 private:
  void choose_kind(const KindChoice& choice);
  [[nodiscard]] std::int64_t free_points() const;
  std::uint32_t draw_point(std::int64_t attempt);
  std::uint32_t draw_free_point(std::size_t nth);
  std::string_view kind_at(const SpawnPoint& point);
  Body draw_candidate(std::int64_t attempt);
  [[nodiscard]] tl::expected<Pose, RefusalReason> judge(const Body& candidate) const;

  const OwnerSetup& setup_;
  const SpawnerDefinition& definition_;
  Tally& tally_;
  Random& random_;
  const PlacementOptions& options_;
  PlacementJudge judge_;
  std::string_view kind_;
  bool kind_is_required_ = false;
  std::vector<std::uint32_t> tried_points_;  ///< of weighted ones; sorted
};

}  // namespace populace
