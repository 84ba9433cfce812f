#include "src/rules/owners/picker.hpp"

#include <algorithm>

namespace populace {
namespace {

/// `weight_of(index)` is above 0 for at least one of `kinds`.
template <class Kind, class Weight>
std::string_view draw_by_weight(const std::vector<Kind>& kinds, Weight weight_of, Random& random) {
  double total = 0;
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    total += weight_of(index);
  }
  double roll = random.uniform() * total;
  std::string_view drawn;
  for (std::size_t index = 0; index < kinds.size() && roll >= 0; ++index) {
    if (const double weight = weight_of(index); weight > 0) {
      drawn = kinds[index].kind;
      roll -= weight;
    }
  }
  return drawn;
}

}  // namespace

Picker::Picker(const OwnerSetup& setup, Tally& tally, Random& random,
               const PlacementOptions& options)
    : setup_{setup},
      definition_{setup.blueprint->definition},
      tally_{tally},
      random_{random},
      options_{options},
      judge_{setup.settings->judge_for(definition_.zone)} {}

std::optional<Body> Picker::pick(const KindChoice& kinds, RefusalCounts& refusals) {
  choose_kind(kinds);
  if (!options_.judged) {
    return draw_candidate(0);
  }
  if (!options_.point && !definition_.points.empty() && free_points() == 0 &&
      !setup_.blueprint->shares_points()) {
    return std::nullopt;  // an entity that is leaving still stands on the last one
  }
  for (std::int64_t attempt = 0; attempt < setup_.settings->placement_attempts; ++attempt) {
    auto candidate = draw_candidate(attempt);
    const auto verdict = judge(candidate);
    if (verdict) {
      candidate.pose = *verdict;
      return candidate;
    }
    ++refusals.at(number(verdict.error()));
  }
  return std::nullopt;
}

void Picker::choose_kind(const KindChoice& choice) {
  const auto& kinds = definition_.kinds;
  const auto required = std::ranges::find_if(
      choice, [](const KindState& kind) { return kind.required && !kind.barred(); });
  const auto weight_left = [&](std::size_t index) {
    return !choice.empty() && choice[index].barred() ? 0 : kinds[index].weight;
  };
  kind_is_required_ = required != choice.end();
  if (kind_is_required_) {
    kind_ = kinds[required - choice.begin()].kind;
  } else {
    kind_ = kinds.empty() ? definition_.kind : draw_by_weight(kinds, weight_left, random_);
  }
}

std::int64_t Picker::free_points() const {
  const auto* weighted = options_.weighted_points;
  return static_cast<std::int64_t>(weighted ? weighted->free_points() : tally_.free_points());
}

std::uint32_t Picker::draw_point(std::int64_t attempt) {
  // Points are shared only once the free ones were refused. An exact point needs one try to know;
  // with an offset another roll may pass, so those get half of the attempts. A set takes no point
  // for itself, so none is freer than another.
  const auto free = setup_.blueprint->as<SetRole>() == nullptr ? free_points() : 0;
  const auto attempts = setup_.settings->placement_attempts;
  const auto tries_on_free = definition_.radius > 0 ? std::max(free, (attempts + 1) / 2) : free;
  if (free > 0 && (attempt < tries_on_free || !setup_.blueprint->shares_points())) {
    return draw_free_point(attempt % free);
  }
  return options_.weighted_points
             ? options_.weighted_points->draw_any(random_)
             : static_cast<std::uint32_t>(random_.below(definition_.points.size()));
}

std::uint32_t Picker::draw_free_point(std::size_t nth) {
  if (!options_.weighted_points) {
    return tally_.draw_free_point(nth, random_);
  }
  tried_points_.resize(nth);
  const auto point = options_.weighted_points->draw_free(tried_points_, random_);
  tried_points_.insert(std::ranges::upper_bound(tried_points_, point), point);
  return point;
}

std::string_view Picker::kind_at(const SpawnPoint& point) {
  if (point.kinds.empty()) {
    return point.kind ? *point.kind : kind_;
  }
  const auto weight_of = [&](std::size_t index) { return point.kinds[index].weight; };
  return kind_is_required_ ? kind_ : draw_by_weight(point.kinds, weight_of, random_);
}

Body Picker::draw_candidate(std::int64_t attempt) {
  if (definition_.points.empty()) {
    const auto [x, z] = options_.draw_ground ? options_.draw_ground(random_)
                                             : setup_.blueprint->area.sample(random_);
    return {.kind = std::string{kind_},
            .pose = {.x = x, .z = z, .y = definition_.y, .facing = definition_.facing}};
  }
  const auto index = options_.point ? *options_.point : draw_point(attempt);
  const auto& point = definition_.points[index];
  const auto [x, z] = random_.in_disc({.x = point.x, .z = point.z}, definition_.radius);
  return {.kind = std::string{kind_at(point)},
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
