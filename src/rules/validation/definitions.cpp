#include <algorithm>
#include <fmt/core.h>
#include <functional>
#include <limits>
#include <populace/limits.hpp>

#include "messages/reserved_names.hpp"
#include "messages/text.hpp"
#include "src/rules/owners/plan.hpp"
#include "src/rules/validation/checks.hpp"

namespace populace {
namespace {

void check_owner_name(Checker& check, std::string_view name, const FieldPath& path) {
  if (name.starts_with(job_name_prefix)) {
    check.fail(path, fmt::format(R"({} is reserved: names that begin "{}" belong to garrisons)",
                                 quote(name), job_name_prefix));
  }
}

void check_tags(Checker& check, const std::vector<std::string>& tags, const FieldPath& path) {
  check_each(check, tags, path / "tags", std::mem_fn(&Checker::named));
}

/// The `kinds` of a definition or of a point.
template <class Kind>
void check_kinds(Checker& check, const std::vector<Kind>& kinds, const FieldPath& path) {
  check_each(check, kinds, path, [](Checker& each, const Kind& kind, const FieldPath& at) {
    each.named(kind.kind, at / "kind");
    each.distance(kind.weight, at / "weight");
    if constexpr (requires { kind.max; }) {
      each.whole(kind.max.value_or(0), 0, large_quantity, at / "max");
    }
    each.payload(kind.appearance, at / "appearance");
  });
  check.distinct(kinds, &Kind::kind, "kind", path);
  const auto can_spawn = [](const Kind& kind) {
    if constexpr (requires { kind.min; }) {
      return kind.weight != 0 || kind.min != 0;
    }
    return kind.weight != 0;
  };
  check.require(std::ranges::any_of(kinds, can_spawn), path, "needs a kind with a weight above 0");
}

void check_point(Checker& check, const SpawnPoint& point, const FieldPath& path) {
  if (!point.kinds.empty()) {
    check_kinds(check, point.kinds, path / "kinds");
  }
  check.place(point, path);
  check.coordinate(point.y.value_or(0), path / "y");
  check.coordinate(point.facing.value_or(0), path / "facing");
}

/// The fields that spawners and sets share.
template <class Definition>
void check_what_and_where(Checker& check, const Definition& definition, const FieldPath& path) {
  check_owner_name(check, definition.name, path / "name");
  check.place(definition, path);
  check.distance(definition.radius, path / "radius");
  check_each(check, definition.points, path / "points", check_point);
  check.coordinate(definition.y, path / "y");
  check.coordinate(definition.facing, path / "facing");
  check.payload(definition.appearance, path / "appearance");

  const auto& kinds = definition.kinds;
  if (!kinds.empty()) {
    check.require(definition.kind.empty(), path / "kinds", "cannot be given together with kind");
    check_kinds(check, kinds, path / "kinds");
  }
  check_tags(check, definition.tags, path);
}

void check_lair(Checker& check, const Lair& lair, const FieldPath& path) {
  check.place(lair, path);
  check.coordinate(lair.y, path / "y");
  check.coordinate(lair.facing, path / "facing");
  check.require(lair.anchor.empty() || (lair.x == 0 && lair.z == 0), path / "anchor",
                "cannot be given together with x and z");
}

}  // namespace

void check_spawner(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
  check.count(spawner.count, path / "count");
  check.require(!spawner.instance_template || spawner.instance == InstanceId{},
                path / "instance_template", "cannot be given together with an instance");
  check_what_and_where(check, spawner, path);
  if (!spawner.polygon.empty()) {
    check.require(spawner.points.empty(), path / "polygon", "cannot be given together with points");
    check_polygon(check, spawner.polygon, path / "polygon");
  }
  check.within(spawner.history, bounds::history, path / "history");
  check_rules(check, spawner, path);
}

void check_set(Checker& check, const SpawnSetDefinition& set, const FieldPath& path) {
  check.count(set.total, path / "total");
  check.between(set.pacing_seconds, std::numeric_limits<double>::lowest(), limits::delay_seconds,
                path / "pacing_seconds");
  check_what_and_where(check, set, path);
  for (std::size_t i = 0; i < set.kinds.size(); ++i) {
    check.require(!set.kinds[i].max, (path / "kinds")[i] / "max", "is for spawners, not for sets");
  }
  check_rules(check, Plan::for_set(set).definition, path);
}

void check_encounter(Checker& check, const EncounterDefinition& encounter, const FieldPath& path) {
  check.require(!encounter.name.empty(), path / "name", "is required");
  check_owner_name(check, encounter.name, path / "name");
  check_tags(check, encounter.tags, path);
  check.require(encounter.when.player_flags.empty(), path / "when" / "player_flags",
                "is for spawners, not for encounters");
  check_rules(check, {.when = encounter.when}, path);
  check.require(!encounter.waves.empty(), path / "waves", "must list at least one wave");
  if (check.list_length(encounter.waves.size(), path / "waves")) {
    check_each(check, encounter.waves, path / "waves",
               [](Checker& each, const WaveDefinition& wave, const FieldPath& at) {
                 each.delay(wave.delay_seconds, at / "delay_seconds");
                 check_set(each, set_for(wave), at);
               });
  }
}

void check_boss(Checker& check, const BossDefinition& boss, const FieldPath& path) {
  check.require(!boss.name.empty(), path / "name", "is required");
  check_owner_name(check, boss.name, path / "name");
  check.payload(boss.appearance, path / "appearance");
  check.whole(boss.respawn_days, 1, longest_game_days, path / "respawn_days");
  check.whole(boss.first_days.value_or(0), 0, longest_game_days, path / "first_days");
  check.whole(boss.max_power, 1, large_quantity, path / "max_power");
  check.require(!boss.lairs.empty(), path / "lairs", "must list at least one lair");
  check_each(check, boss.lairs, path / "lairs", check_lair);
  check.distinct(boss.lairs, &Lair::name, "name", path / "lairs");
  check_tags(check, boss.tags, path);
}

}  // namespace populace
