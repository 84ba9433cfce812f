#include "src/advice/ignored_content_fields.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <nlohmann/json.hpp>

#include "src/advice/point_kinds.hpp"

namespace populace {
namespace {

bool has_own_area(const SpawnerDefinition& spawner) {
  return !spawner.polygon.empty() || !spawner.points.empty();
}

template <class Test>
bool every_point(const SpawnerDefinition& spawner, Test test) {
  return !spawner.points.empty() &&
         std::ranges::all_of(spawner.points, [&](const SpawnPoint& point) {
           return !is_listed(point) || static_cast<bool>(std::invoke(test, point));
         });
}

std::optional<double> load_height(const SpawnerDefinition& spawner) {
  const auto* within = spawner.proximity ? std::get_if<PlayerWithin>(&*spawner.proximity) : nullptr;
  return within ? within->height : std::nullopt;
}

bool loads_on_another_floor(const SpawnerDefinition& spawner) {
  const auto height = load_height(spawner);
  return height && every_point(spawner, [&](const SpawnPoint& point) {
           return std::abs(point.y.value_or(spawner.y) - spawner.y) > *height;
         });
}

/// Whether every entity gets its kind's appearance, and that lacks something of the spawner's.
bool loses_appearance(const SpawnerDefinition& spawner) {
  const auto lacks_something = [&](const WeightedKind& kind) {
    if (!kind.appearance) {
      return false;
    }
    const auto& common = spawner.appearance.json();
    auto own = kind.appearance.json();
    own.merge_patch(common);
    return own != kind.appearance.json();
  };
  return spawner.appearance && !spawner.kinds.empty() &&
         std::ranges::all_of(spawner.kinds, lacks_something) && !some_point_has_own_kind(spawner);
}

/// Whether the `min` values that no cooldown suspends leave no slot for some kind.
bool crowds_out_a_kind(const SpawnerDefinition& spawner) {
  std::int64_t taken = 0;
  bool some_are_only_drawn = false;
  for (const auto& kind : spawner.kinds) {
    if (kind.min > 0 && taken >= spawner.count) {
      return true;
    }
    taken += kind.cooldown_seconds > 0 ? 0 : kind.min;
    some_are_only_drawn = some_are_only_drawn || (kind.min == 0 && kind.weight > 0);
  }
  return some_are_only_drawn && taken >= spawner.count;
}

bool has_mins_beyond_count(const SpawnerDefinition& spawner) {
  std::int64_t wanted = 0;
  for (const auto& kind : spawner.kinds) {
    wanted += kind.cooldown_seconds > 0 ? 0 : kind.min;
  }
  return wanted > spawner.count;
}

/// A kind still lends its appearance to a point's, and is still taken for its `min`.
bool serves_without_a_draw(const WeightedKind& kind) { return kind.appearance || kind.min > 0; }

// clang-format off
constexpr auto content_fields = std::to_array<Ignored<SpawnerDefinition>>({
    {"x", "is ignored: x and z do not move points or a polygon",
     [](auto& it, auto&) { return it.x != 0 && has_own_area(it); }},
    {"z", "is ignored: x and z do not move points or a polygon",
     [](auto& it, auto&) { return it.x == 0 && it.z != 0 && has_own_area(it); }},
    {"radius", "is ignored beside a polygon",
     [](auto& it, auto&) { return it.radius != 0 && !it.polygon.empty(); }},
    {"points[0].weight", "is ignored, as the only point is always drawn",
     [](auto& it, auto&) { return it.points.size() == 1 && it.points[0].weight != 1; }},
    {"y", "is ignored, as every point has its own",
     [](auto& it, auto&) { return it.y != 0 && every_point(it, &SpawnPoint::y) && !load_height(it); }},
    {"proximity.height", "is measured from the spawner's y, and so reaches no point",
     [](auto& it, auto&) { return loads_on_another_floor(it); }},
    {"facing", "is ignored, as every point has its own",
     [](auto& it, auto&) { return it.facing != 0 && every_point(it, &SpawnPoint::facing); }},
    {"kind", "is ignored, as every point has its own",
     [](auto& it, auto&) { return !it.kind.empty() && every_point(it, has_own_kind); }},
    {"kinds", "are never drawn, as every point has its own kind",
     [](auto& it, auto&) { return !it.kinds.empty() && every_point(it, has_own_kind) &&
                                  std::ranges::none_of(it.kinds, serves_without_a_draw); }},
    {"kinds", "include one that never spawns, as the min values of the others leave it no room",
     [](auto& it, auto&) { return crowds_out_a_kind(it); }},
    {"kinds", "have min values that are never all met, as they add up to more than it has entities",
     [](auto& it, auto&) { return it.kinds.size() > 1 && has_mins_beyond_count(it) &&
                                  !crowds_out_a_kind(it); }},
    {"kinds[0].weight", "is ignored, as the only kind is always drawn; chance makes a spawn rare",
     [](auto& it, auto&) { return it.kinds.size() == 1 && it.kinds[0].weight < 1; }},
    {"kinds[0].min", "is ignored, as the only kind is always drawn",
     [](auto& it, auto&) { return it.kinds.size() == 1 && it.kinds[0].min > 0 &&
                                  !some_point_has_own_kind(it); }},
    {"appearance", "is ignored, as every kind has its own, which takes its place whole",
     [](auto& it, auto&) { return loses_appearance(it); }},
});

constexpr auto listed_point_fields = std::to_array<Ignored<SpawnPoint>>({
    {"kind", "is ignored beside the point's kinds",
     [](auto& it, auto&) { return it.kind && !it.kinds.empty(); }},
    {"kinds[0].weight", "is ignored, as the only kind is always drawn; chance makes a spawn rare",
     [](auto& it, auto&) { return it.kinds.size() == 1 && it.kinds[0].weight < 1; }},
});

constexpr auto weighted_kind_fields = std::to_array<Ignored<WeightedKind>>({
    {"cooldown_seconds", "is ignored, as the kind has a weight of 0 and no min",
     [](auto& it, auto&) { return it.cooldown_seconds > 0 && it.weight == 0 && it.min == 0; }},
});
// clang-format on

}  // namespace

void review_content_fields(const SpawnerDefinition& spawner, const FieldContext& context,
                           const FieldPath& path, WarningList& warnings) {
  review_fields(content_fields, spawner, context, path, warnings);
  for (std::size_t i = 0; i < spawner.points.size(); ++i) {
    if (is_listed(spawner.points[i])) {
      review_fields(listed_point_fields, spawner.points[i], context, (path / "points")[i],
                    warnings);
    }
  }
  for (std::size_t i = 0; i < spawner.kinds.size(); ++i) {
    review_fields(weighted_kind_fields, spawner.kinds[i], context, (path / "kinds")[i], warnings);
  }
}

}  // namespace populace
