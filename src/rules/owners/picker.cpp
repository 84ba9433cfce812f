#include "src/rules/owners/picker.hpp"

#include <algorithm>
#include <ranges>

namespace populace {
namespace {

double weight_left(const std::vector<WeightedKind>& kinds, std::size_t index, const Tally& tally) {
  return tally.is_full(index) ? 0 : kinds[index].weight;
}

}  // namespace

bool has_kind_left(const Blueprint& blueprint, const Tally& tally) {
  const auto& kinds = blueprint.definition.kinds;
  return kinds.empty() || std::ranges::any_of(std::views::iota(std::size_t{0}, kinds.size()),
                                              [&](std::size_t index) {
                                                return weight_left(kinds, index, tally) > 0;
                                              });
}

Picker::Picker(const OwnerSetup& setup, Tally& tally, Random& random,
               const PlacementOptions& options)
    : setup_{setup},
      definition_{setup.blueprint->definition},
      tally_{tally},
      random_{random},
      options_{options},
      judge_{setup.settings->judge_for(definition_.zone)} {}

std::optional<Body> Picker::pick(RefusalCounts& refusals) {
  const auto kind = draw_kind();
  if (!options_.judged) {
    return draw_candidate(0, kind);
  }
  if (!options_.point && !definition_.points.empty() && tally_.free_points() == 0 &&
      !setup_.blueprint->shares_points()) {
    return std::nullopt;  // an entity that is leaving still stands on the last one
  }
  for (std::int64_t attempt = 0; attempt < setup_.settings->placement_attempts; ++attempt) {
    auto candidate = draw_candidate(attempt, kind);
    const auto verdict = judge(candidate);
    if (verdict) {
      candidate.pose = *verdict;
      return candidate;
    }
    ++refusals.at(number(verdict.error()));
  }
  return std::nullopt;
}

std::string_view Picker::draw_kind() {
  if (definition_.kinds.empty()) {
    return definition_.kind;
  }
  const auto& kinds = definition_.kinds;
  double total = 0;
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    total += weight_left(kinds, index, tally_);
  }
  double roll = random_.uniform() * total;
  std::string_view drawn;
  for (std::size_t index = 0; index < kinds.size() && roll >= 0; ++index) {
    if (const double weight = weight_left(kinds, index, tally_); weight > 0) {
      drawn = kinds[index].kind;
      roll -= weight;
    }
  }
  return drawn;
}

std::uint32_t Picker::draw_point(std::int64_t attempt) {
  // Points are shared only once the free ones were refused. An exact point needs one try to know;
  // with an offset another roll may pass, so those get half of the attempts.
  const auto free = static_cast<std::int64_t>(tally_.free_points());
  const auto attempts = setup_.settings->placement_attempts;
  const auto tries_on_free = definition_.radius > 0 ? std::max(free, (attempts + 1) / 2) : free;
  if (free > 0 && (attempt < tries_on_free || !setup_.blueprint->shares_points())) {
    return tally_.draw_free_point(attempt % free, random_);
  }
  return static_cast<std::uint32_t>(random_.below(definition_.points.size()));
}

Body Picker::draw_candidate(std::int64_t attempt, std::string_view kind) {
  if (definition_.points.empty()) {
    const auto [x, z] = setup_.blueprint->area.sample(random_);
    return {.kind = std::string{kind},
            .pose = {.x = x, .z = z, .y = definition_.y, .facing = definition_.facing}};
  }
  const auto index = options_.point ? *options_.point : draw_point(attempt);
  const auto& point = definition_.points[index];
  const auto [x, z] = random_.in_disc({.x = point.x, .z = point.z}, definition_.radius);
  return {.kind = point.kind.value_or(std::string{kind}),
          .pose = {.x = x,
                   .z = z,
                   .y = point.y.value_or(definition_.y),
                   .facing = point.facing.value_or(definition_.facing)},
          .point = index};
}

tl::expected<Pose, RefusalReason> Picker::judge(const Body& candidate) const {
  auto verdict = judge_.judge({.zone = definition_.zone,
                               .instance = setup_.instance,
                               .spawner = setup_.owner,
                               .kind = candidate.kind,
                               .pose = candidate.pose});
  if (!verdict) {
    return verdict;
  }
  if (options_.keeps_ground) {
    verdict->x = candidate.pose.x;
    verdict->z = candidate.pose.z;
  }
  for (const auto& filter : options_.filters) {
    if (const auto refusal = filter(verdict->ground())) {
      return tl::unexpected{*refusal};
    }
  }
  return verdict;
}

}  // namespace populace
