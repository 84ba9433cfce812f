#include <algorithm>
#include <fmt/core.h>
#include <limits>
#include <populace/limits.hpp>

#include "messages/text.hpp"
#include "src/rules/spawning/rule_list.hpp"
#include "src/rules/validation/checks.hpp"

namespace populace {
namespace {

void check_owner_name(Checker& check, std::string_view name, const FieldPath& path) {
  if (name.starts_with("job-")) {
    check.fail(path, fmt::format(R"({} is reserved: names that begin "job-" belong to garrisons)",
                                 quote(name)));
  }
}

void check_point(Checker& check, const SpawnPoint& point, const FieldPath& path) {
  check.place(point, path);
  check.coordinate(point.y.value_or(0), path / "y");
  check.coordinate(point.facing.value_or(0), path / "facing");
}

void check_weighted_kind(Checker& check, const WeightedKind& kind, const FieldPath& path) {
  check.named(kind.kind, path / "kind");
  check.distance(kind.weight, path / "weight");
  check.whole(kind.max.value_or(0), 0, large_quantity, path / "max");
  check.payload(kind.appearance, path / "appearance");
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
    check_each(check, kinds, path / "kinds", check_weighted_kind);
    check.distinct(kinds, &WeightedKind::kind, "kind", path / "kinds");
    check.require(std::ranges::any_of(kinds, [](const auto& kind) { return kind.weight != 0; }),
                  path / "kinds", "needs a kind with a weight above 0");
  }
}

void check_lair(Checker& check, const Lair& lair, const FieldPath& path) {
  check.place(lair, path);
  check.require(lair.anchor.empty() || (lair.x == 0 && lair.z == 0), path / "anchor",
                "cannot be given together with x and z");
}

}  // namespace

void check_rules(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
  rule::for_each(RuleSet{}.set(),
                 [&]<rule::Checks Rule>(Rule) { Rule::check(check, spawner, path); });
}

void check_spawner(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
  check.count(spawner.count, path / "count");
  check.require(!spawner.instance_template || spawner.instance == InstanceId{},
                path / "instance_template", "cannot be given together with an instance");
  check_what_and_where(check, spawner, path);
  if (!spawner.polygon.empty()) {
    check.require(spawner.points.empty(), path / "polygon", "cannot be given together with points");
    check_polygon(check, spawner.polygon, path / "polygon");
  }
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
}

}  // namespace populace
