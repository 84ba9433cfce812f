#include "src/advice/ignored_fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <string_view>
#include <utility>

#include "src/advice/ignored_content_fields.hpp"
#include "src/advice/ignored_rule_fields.hpp"
#include "src/rules/time_windows.hpp"

namespace populace {
namespace {

/// With "next_window", `never_respawns` says more.
template <class Definition>
bool is_always_open(const Definition& definition, const When& when, const FieldContext& context) {
  if constexpr (requires { definition.respawn; }) {
    if (definition.respawn == Respawn{RespawnAt::next_window}) {
      return false;
    }
  }
  return TimeWindows{when, context.calendar}.always_open();
}

bool requires_one_of_any_flags(const When& when) {
  const std::set<std::string_view> any{when.any_flags.begin(), when.any_flags.end()};
  return std::ranges::any_of(when.flags, [&](std::string_view flag) { return any.contains(flag); });
}

bool has_own_time_zone(const ScheduleDefinition& schedule) {
  return schedule.time_zone.has_value();
}

/// The least and the most units that a job can draw.
std::pair<std::int64_t, std::int64_t> drawable_amounts(const GarrisonDefinition& garrison) {
  const auto* given = std::get_if<Spread>(&garrison.amount);
  const auto spread = given ? *given : Spread{.nominal = std::get<double>(garrison.amount)};
  const auto toward = [&](std::optional<double> bound) {
    return std::llround(std::lerp(spread.nominal, bound.value_or(spread.nominal), spread.nudge));
  };
  return {toward(spread.min), toward(spread.max)};
}

bool has_undersized_groups(const GarrisonDefinition& garrison) {
  const auto [least, most] = drawable_amounts(garrison);
  const auto largest = garrison.group_size.max;
  const auto first = std::max<std::int64_t>(least, 1);
  const auto groups = (first + largest - 1) / largest;
  // Groups are smallest at the least amount, or at the first one that needs another group.
  const auto next = groups * largest + 1;
  return (first <= most && first / groups < garrison.group_size.min) ||
         (next <= most && next / (groups + 1) < garrison.group_size.min);
}

bool draws_no_kind(const GarrisonDefinition& garrison) {
  std::int64_t dealt = 0;
  for (const auto& kind : garrison.kinds) {
    dealt += kind.min;
  }
  return dealt > 0 && dealt >= drawable_amounts(garrison).second;
}

bool has_bounds(const Spread& range) {
  return range.min.value_or(range.nominal) != range.nominal ||
         range.max.value_or(range.nominal) != range.nominal;
}

bool has_towns(const TerrainDefinition& terrain) {
  const auto* listed = std::get_if<std::vector<TownDefinition>>(&terrain.towns);
  return listed ? !listed->empty() : terrain.loaded_buildings != nullptr;
}

bool has_towns(const ZoneDefinition& zone, const FieldContext& context) {
  return zone.terrain ? has_towns(*zone.terrain) : context.world_has_towns;
}

SpawnerOptions default_options() { return {}; }

// clang-format off
/// The fields that spawners, garrisons and encounters share.
template <class Definition>
constexpr auto condition_fields = std::to_array<Ignored<Definition>>({
    {"when.times", "rule out nothing, as they cover the whole day",
     [](auto& it, auto& world) { return !it.when.times.empty() && it.when.days.empty() &&
                                        is_always_open(it, it.when, world); }},
    {"when.days", "rule out nothing, as they cover the whole week",
     [](auto& it, auto& world) { return !it.when.days.empty() &&
                                        is_always_open(it, When{.days = it.when.days}, world); }},
    {"when.any_flags", "rule out nothing, as flags requires one of them",
     [](auto& it, auto&) { return requires_one_of_any_flags(it.when); }},
});

/// The fields that spawners and garrisons share.
template <class Definition>
constexpr auto loading_fields = std::to_array<Ignored<Definition>>({
    {"proximity", "adds nothing to player_flags, which already need a player in the zone",
     [](auto& it, auto&) { return it.proximity == Proximity{PlayerIn::zone} &&
                                  !it.when.player_flags.empty(); }},
});

constexpr auto lair_fields = std::to_array<Ignored<Lair>>({
    {"y", "is ignored, as the anchor's own holds",
     [](auto& it, auto&) { return it.y != 0 && !it.anchor.empty(); }},
    {"facing", "is ignored, as the anchor's own holds",
     [](auto& it, auto&) { return it.facing != 0 && !it.anchor.empty(); }},
});

constexpr auto garrison_fields = std::to_array<Ignored<GarrisonDefinition>>({
    {"group_size.min", "is not kept: an amount is cut into as few groups as max permits, and some "
                       "amounts then give smaller ones",
     [](auto& it, auto&) { return has_undersized_groups(it); }},
    {"kinds", "have weights that are ignored, as their min values fill the whole amount",
     [](auto& it, auto&) { return draws_no_kind(it) &&
                                  std::ranges::any_of(it.kinds, [](const GarrisonKind& kind) {
                                    return kind.weight != 0 && kind.weight != 1; }); }},
    {"spacing.buildings", "is ignored, as no terrain has buildings",
     [](auto& it, auto& world) { return it.spacing.buildings != Spacing{}.buildings &&
                                        it.spacing.buildings != 0 && !world.has_buildings; }},
    {"spacing.relax", "is ignored, as groups and units are 0",
     [](auto& it, auto&) { return it.spacing.relax != Spacing{}.relax && it.spacing.relax != 0 &&
                                  it.spacing.groups == 0 && it.spacing.units == 0; }},
});

constexpr auto range_fields = std::to_array<Ignored<Spread>>({
    {"nudge", "is 0, so min and max are ignored",
     [](auto& it, auto&) { return it.nudge == 0 && has_bounds(it); }},
    {"nudge", "is ignored without a min or a max to go toward",
     [](auto& it, auto&) { return it.nudge != 0 && it.nudge != Spread{}.nudge && !has_bounds(it); }},
});

constexpr auto zone_fields = std::to_array<Ignored<ZoneDefinition>>({
    {"polygon", "is ignored, as the zone's terrain has no towns; it does not confine spawners",
     [](auto& it, auto& world) { return !it.polygon.empty() && !has_towns(it, world); }},
    {"side", "is ignored, as the zone's terrain has no towns",
     [](auto& it, auto& world) { return it.side && !has_towns(it, world); }},
});

constexpr auto terrain_fields = std::to_array<Ignored<TerrainDefinition>>({
    {"towns", "is ignored, as there are no buildings to search",
     [](auto& it, auto&) { const auto* search = std::get_if<TownSearch>(&it.towns);
                           return search && *search != TownSearch{} && !it.loaded_buildings; }},
});

constexpr auto top_level_fields = std::to_array<Ignored<SpawnerOptions>>({
    {"flush_seconds", "is ignored unless clock.runs_while_down is false; every other change is "
                      "stored at once",
     [](auto& it, auto&) { return it.flush_seconds != default_options().flush_seconds &&
                                  it.clock.runs_while_down; }},
    {"time_zone", "is ignored, as it holds only for schedules that have none of their own",
     [](auto& it, auto&) { return it.time_zone != default_options().time_zone &&
                                  std::ranges::all_of(it.schedules, has_own_time_zone); }},
});
// clang-format on

}  // namespace

IgnoredFieldAdvisor::IgnoredFieldAdvisor(const SpawnerOptions& world)
    : context_{.calendar = Calendar{world.clock},
               .delays = Delays{world},
               .world_has_towns = has_towns(world.terrain),
               .has_buildings = world.terrain.loaded_buildings ||
                                std::ranges::any_of(world.zones, [](const ZoneDefinition& zone) {
                                  return zone.terrain && zone.terrain->loaded_buildings;
                                })} {}

void IgnoredFieldAdvisor::review(const SpawnerOptions& world, WarningList& warnings) const {
  review_fields(top_level_fields, world, context_, FieldPath{}, warnings);
  review_fields(terrain_fields, world.terrain, context_, FieldPath{"terrain"}, warnings);
}

void IgnoredFieldAdvisor::review(const ZoneDefinition& zone, const FieldPath& path,
                                 WarningList& warnings) const {
  review_fields(zone_fields, zone, context_, path, warnings);
  if (zone.terrain) {
    review_fields(terrain_fields, *zone.terrain, context_, path / "terrain", warnings);
  }
}

void IgnoredFieldAdvisor::review(const SpawnerDefinition& spawner, const FieldPath& path,
                                 WarningList& warnings) const {
  review_content_fields(spawner, context_, path, warnings);
  review_rule_fields(spawner, context_, path, warnings);
  review_fields(condition_fields<SpawnerDefinition>, spawner, context_, path, warnings);
  review_fields(loading_fields<SpawnerDefinition>, spawner, context_, path, warnings);
}

void IgnoredFieldAdvisor::review(const Lair& lair, const FieldPath& path,
                                 WarningList& warnings) const {
  review_fields(lair_fields, lair, context_, path, warnings);
}

void IgnoredFieldAdvisor::review(const EncounterDefinition& encounter, const FieldPath& path,
                                 WarningList& warnings) const {
  review_fields(condition_fields<EncounterDefinition>, encounter, context_, path, warnings);
}

void IgnoredFieldAdvisor::review(const WaveDefinition& wave, const SpawnerDefinition& content,
                                 const FieldPath& path, WarningList& warnings) const {
  review_content_fields(content, context_, path, warnings);
  review_wave_fields(wave, context_, path, warnings);
}

void IgnoredFieldAdvisor::review(const GarrisonDefinition& garrison, const FieldPath& path,
                                 WarningList& warnings) const {
  review_fields(garrison_fields, garrison, context_, path, warnings);
  review_fields(condition_fields<GarrisonDefinition>, garrison, context_, path, warnings);
  review_fields(loading_fields<GarrisonDefinition>, garrison, context_, path, warnings);
  for (const auto& [name, range] : {std::pair{"amount", &garrison.amount},
                                    {"radius", &garrison.radius},
                                    {"sub_zones", &garrison.sub_zones}}) {
    if (const auto* spread = std::get_if<Spread>(range)) {
      review_fields(range_fields, *spread, context_, path / name, warnings);
    }
  }
}

}  // namespace populace
