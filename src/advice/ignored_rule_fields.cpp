#include "src/advice/ignored_rule_fields.hpp"

#include <algorithm>

#include "src/advice/conditions.hpp"
#include "src/placement/area.hpp"

namespace populace {
namespace {

/// A lost roll has no point, and so takes the spawner's delay.
bool waits_only_by_points(const SpawnerDefinition& spawner) {
  return spawner.chance == 1 && !spawner.points.empty() &&
         std::ranges::all_of(spawner.points, [](const SpawnPoint& point) {
           return !is_listed(point) || has_own_delay(point);
         });
}

bool is_spent_for_good(const SpawnerDefinition& spawner) {
  return spawner.respawn == Respawn{RespawnAt::never} && waits_only_by_respawn_rule(spawner);
}

bool roams_without_biome(const SpawnerDefinition& spawner) {
  return spawner.around_players && spawner.radius == 0 && spawner.polygon.empty();
}

/// Warns of `field` in each item of a list for which `applies`.
template <class Item, class Test>
void review_items(const std::vector<Item>& items, const FieldPath& path, std::string_view field,
                  std::string_view cause, WarningList& warnings, Test applies) {
  for (std::size_t i = 0; i < items.size() && !warnings.full(); ++i) {
    if (applies(items[i])) {
      warnings.add(WarningCode::ignored_field, path[i] / field, std::string{cause});
    }
  }
}

// clang-format off
constexpr auto rule_fields = std::to_array<Ignored<SpawnerDefinition>>({
    {"respawn_seconds", "is ignored, as every point has its own",
     [](auto& it, auto&) { return it.respawn_seconds != 0 && it.retry_seconds && waits_only_by_points(it); }},
    {"respawn", "is ignored, as every point has its own respawn_seconds",
     [](auto& it, auto&) { return it.respawn && waits_only_by_points(it); }},
    {"respawn_jitter_seconds", "is ignored after a defeat, where respawn alone decides the wait",
     [](auto& it, auto&) { return it.respawn_jitter_seconds != 0 && waits_only_by_respawn_rule(it); }},
    {"forget_after_seconds", "is ignored, as nothing unloads without proximity or player_flags",
     [](auto& it, auto&) { return it.forget_after_seconds && !it.proximity &&
                                  it.when.player_flags.empty(); }},
    {"chance_step", "is ignored, as no roll is lost with a chance of 1",
     [](auto& it, auto&) { return it.chance_step > 0 && it.chance == 1; }},
    {"chance_step", "is ignored, as a slot that loses its roll is spent, and a reset forgets that roll",
     [](auto& it, auto&) { return it.chance_step > 0 && it.chance < 1 &&
                                  it.respawn == Respawn{RespawnAt::never}; }},
    {"on_close", "is ignored, as nothing in when closes the spawner",
     [](auto& it, auto& world) { return it.on_close != OnClose::despawn &&
                                        !can_close(it.when, world.calendar); }},
    {"cleared_flag", "adds nothing to a down_flag of the same name, and is cleared with it",
     [](auto& it, auto&) { return !it.cleared_flag.empty() && it.cleared_flag == it.down_flag; }},
    {"refill_below", "is ignored, as a count of 1 leaves nothing to wait for",
     [](auto& it, auto&) { return it.refill_below && it.count == 1; }},
    {"refill_below", "is ignored after a defeat, as nothing respawns",
     [](auto& it, auto&) { return it.refill_below && it.count > 1 && is_spent_for_good(it); }},
    {"pacing_seconds", "is ignored, as nothing respawns and the first wave is not paced",
     [](auto& it, auto&) { return it.pacing_seconds > 0 && is_spent_for_good(it); }},
    {"pacing_seconds", "is ignored, as the only slot waits at least that long anyway",
     [](auto& it, auto& world) { return it.pacing_seconds > 0 && it.count == 1 && !is_spent_for_good(it) &&
                                        it.pacing_seconds <= world.delays.shortest(it); }},
    {"min_cycle_seconds", "is ignored, as every wait lasts at least that long anyway",
     [](auto& it, auto& world) { return it.min_cycle_seconds > 0 &&
                                        it.min_cycle_seconds <= world.delays.shortest(it); }},
    {"scale_by_players", "is ignored after a defeat, where respawn alone decides the wait",
     [](auto& it, auto&) { return it.scale_by_players && waits_only_by_respawn_rule(it); }},
    {"scale_by_players", "shortens nothing, as no delay is longer than its min_seconds",
     [](auto& it, auto& world) { return it.scale_by_players && !waits_only_by_respawn_rule(it) &&
                                        it.scale_by_players->min_seconds >= world.delays.longest_real(it); }},
    {"linger_near", "is ignored, as nothing expires without lifetime_seconds",
     [](auto& it, auto&) { return it.linger_near > 0 && !it.lifetime_seconds; }},
    {"spacing", "is ignored, as a count of 1 leaves no other entity to keep away from",
     [](auto& it, auto&) { return it.spacing > 0 && it.count == 1; }},
    {"pack_radius", "is ignored, as a count of 1 makes no pack",
     [](auto& it, auto&) { return it.pack_radius && it.count == 1; }},
    {"x", "is ignored: around_players keeps to a place only with a radius or a polygon",
     [](auto& it, auto&) { return it.x != 0 && roams_without_biome(it); }},
    {"z", "is ignored: around_players keeps to a place only with a radius or a polygon",
     [](auto& it, auto&) { return it.x == 0 && it.z != 0 && roams_without_biome(it); }},
    {"avoid_players", "adds nothing to the min_distance of around_players",
     [](auto& it, auto&) { return it.avoid_players > 0 && it.around_players &&
                                  it.avoid_players <= it.around_players->min_distance; }},
    {"around_players.per_player", "is never reached, as count is the most for all players together",
     [](auto& it, auto&) { return it.around_players && it.around_players->per_player > it.count; }},
});

constexpr auto wave_fields = std::to_array<Ignored<WaveDefinition>>({
    {"radius", "is ignored without points, as a wave then lands exactly on its x and z",
     [](auto& it, auto&) { return it.radius != 0 && it.points.empty(); }},
    {"pacing_seconds", "is ignored, as the only spawn comes at once",
     [](auto& it, auto&) { return it.pacing_seconds > 0 && it.total == 1; }},
});
// clang-format on

}  // namespace

void review_rule_fields(const SpawnerDefinition& spawner, const FieldContext& context,
                        const FieldPath& path, WarningList& warnings) {
  review_fields(rule_fields, spawner, context, path, warnings);
  if (spawner.count == 1) {
    const double shortest = context.delays.shortest(spawner);
    review_items(spawner.kinds, path / "kinds", "cooldown_seconds",
                 "is ignored, as the only slot waits at least that long anyway", warnings,
                 [&](const WeightedKind& kind) {
                   return kind.cooldown_seconds > 0 && kind.cooldown_seconds <= shortest;
                 });
  }
}

void review_wave_fields(const WaveDefinition& wave, const FieldContext& context,
                        const FieldPath& path, WarningList& warnings) {
  review_fields(wave_fields, wave, context, path, warnings);
  review_items(wave.points, path / "points", "respawn_seconds",
               "is ignored, as nothing in a wave respawns", warnings, has_own_delay);
  if (wave.pacing_seconds <= 0 || wave.total == 1) {
    review_items(wave.kinds, path / "kinds", "cooldown_seconds",
                 "is ignored, as the whole wave spawns before any of it is defeated", warnings,
                 [](const WeightedKind& kind) { return kind.cooldown_seconds > 0; });
  }
}

}  // namespace populace
