#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "src/placement/judge.hpp"
#include "src/placement/random.hpp"
#include "src/rules/owners/owner_setup.hpp"
#include "src/rules/owners/slot.hpp"
#include "src/rules/owners/tally.hpp"

namespace populace {

/// Refused candidates, by `RefusalReason`.
using RefusalCounts = std::array<std::int64_t, number(RefusalReason::world) + 1>;

/// Whether `kinds` has any left that may be drawn. Always true with a plain `kind`.
bool has_kind_left(const Blueprint& blueprint, const Tally& tally);

/// How one spawn is placed.
struct PlacementOptions {
  bool judged = true;                    ///< else the terrain and the policy are not asked
  bool keeps_ground = false;             ///< the policy may change its height and facing alone
  std::optional<std::uint32_t> point{};  ///< the only one of `points` that is tried
  /// Each may refuse a place that the terrain and the policy have accepted.
  std::vector<std::function<std::optional<RefusalReason>(Vec2)>> filters{};
};

/// Picks the kind and the place of one fresh spawn.
class Picker {
 public:
  Picker(const OwnerSetup& setup, Tally& tally, Random& random, const PlacementOptions& options);

  /// Rolls up to `placement_attempts` candidates, counting those refused. A kind must be left.
  std::optional<Body> pick(RefusalCounts& refusals);

 private:
  std::string_view draw_kind();
  std::uint32_t draw_point(std::int64_t attempt);
  Body draw_candidate(std::int64_t attempt, std::string_view kind);
  [[nodiscard]] tl::expected<Pose, RefusalReason> judge(const Body& candidate) const;

  const OwnerSetup& setup_;
  const SpawnerDefinition& definition_;
  Tally& tally_;
  Random& random_;
  const PlacementOptions& options_;
  PlacementJudge judge_;
};

}  // namespace populace
