#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "src/placement/judge.hpp"
#include "src/placement/random.hpp"
#include "src/rules/owners/seat.hpp"
#include "src/rules/owners/slot.hpp"
#include "src/rules/owners/tally.hpp"

namespace populace {

/// Refused candidates, by `Refusal`.
using Refusals = std::array<std::int64_t, number(Refusal::world) + 1>;

/// Whether `kinds` has any left that may be drawn. Always true with a plain `kind`.
bool has_kind_left(const Blueprint& blueprint, const Tally& tally);

/// Picks the kind and the place of one fresh spawn.
class Picker {
 public:
  using TooClose = std::function<bool(Vec2)>;

  /// `too_close` says whether a player stands too close to a point; it may be empty.
  Picker(const Seat& seat, Tally& tally, Random& random, TooClose too_close = {});

  /// Rolls up to `placement_attempts` candidates, counting those refused. A kind must be left.
  /// With `own_point`, no other is tried.
  std::optional<Body> pick(Refusals& refusals, std::optional<std::uint32_t> own_point = {});

 private:
  std::string_view draw_kind();
  std::uint32_t draw_point(std::int64_t attempt);
  Body draw_candidate(std::int64_t attempt, std::string_view kind,
                      std::optional<std::uint32_t> own_point);
  [[nodiscard]] tl::expected<Pose, Refusal> judge(const Body& candidate) const;

  const Seat& seat_;
  const SpawnerDefinition& definition_;
  Tally& tally_;
  Random& random_;
  TooClose too_close_;
  PlacementJudge judge_;
};

}  // namespace populace
