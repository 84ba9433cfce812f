#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "src/garrison/building_index.hpp"
#include "src/garrison/disc.hpp"
#include "src/garrison/spacing_index.hpp"
#include "src/placement/judge.hpp"

namespace populace {

/// The ground around one group's centre.
struct Camp {
  Disc disc{};
  bool has_buildings = true;  ///< if not, its units need not be tested against any
};

/// Every rule about where one job's groups and units may stand.
///
/// `attempt` counts a placement's earlier candidates. The two spacings hold in full for the first
/// half of `operation_limit`, and then shrink towards their relaxed values.
class Site {
 public:
  Site(const JobRow& job, const BuildingIndex& buildings, PlacementJudge judge,
       const SpacingIndex& spacing_index);

  [[nodiscard]] const Disc& disc() const { return disc_; }

  /// Whether the terrain allows a point. The policy is asked only about units.
  [[nodiscard]] bool is_allowed(Vec2 point) const;

  /// Whether it is also clear of buildings and of units.
  [[nodiscard]] bool is_usable(Vec2 point) const;

  std::optional<Camp> admit_group(Vec2 centre, std::int64_t attempt);

  /// Answers where the unit stands, which the policy may have changed.
  std::optional<Pose> admit_unit(const Camp& camp, std::string_view kind, Vec2 point,
                                 std::int64_t attempt, Random& facings);

  /// Why candidates were refused, as part of a sentence.
  [[nodiscard]] std::string refusals() const;

 private:
  enum class Obstacle : std::uint8_t { terrain, building, too_close, policy, bounds };

  [[nodiscard]] bool is_inside(Vec2 point) const;
  [[nodiscard]] std::optional<Obstacle> obstacle_to_unit(const Camp& camp, Vec2 point,
                                                         std::int64_t attempt) const;
  [[nodiscard]] double relaxed(double spacing, std::int64_t attempt) const;
  std::nullopt_t refuse(Obstacle obstacle);

  const JobRow* job_;
  const BuildingIndex* buildings_;
  PlacementJudge judge_;
  const SpacingIndex* spacing_index_;
  Disc disc_;
  Spacing spacing_;
  std::array<std::int64_t, number(Obstacle::bounds) + 1> refused_{};
};

}  // namespace populace
