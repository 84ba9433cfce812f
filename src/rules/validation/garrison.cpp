#include <cmath>
#include <fmt/core.h>
#include <populace/limits.hpp>
#include <utility>

#include "src/rules/validation/checks.hpp"

namespace populace {
namespace {

/// The least and the most that a draw of a count can give.
std::pair<std::int64_t, std::int64_t> drawable_counts(const Range& range) {
  const auto* given = std::get_if<Spread>(&range);
  const auto spread = given ? *given : Spread{.nominal = std::get<double>(range)};
  const auto toward = [&](std::optional<double> bound) {
    return std::llround(spread.nominal +
                        spread.nudge * (bound.value_or(spread.nominal) - spread.nominal));
  };
  return {toward(spread.min), toward(spread.max)};
}

void check_garrison_kind(Checker& check, const GarrisonKind& kind, const FieldPath& path) {
  check.named(kind.kind, path / "kind");
  check.distance(kind.weight, path / "weight");
  if (check.count(kind.min, path / "min") && kind.max) {
    check.whole(*kind.max, kind.min, large_quantity, path / "max");
  }
  check.payload(kind.appearance, path / "appearance");
}

/// Every amount that can be drawn must be able to meet each `min` and pass no `max`.
void check_kinds_fit(Checker& check, const GarrisonDefinition& garrison, const FieldPath& path) {
  std::int64_t needed = 0;
  std::int64_t possible = 0;
  for (const auto& kind : garrison.kinds) {
    needed += kind.min;
    possible += kind.weight > 0 ? kind.max.value_or(limits::count) : kind.min;
  }
  const auto [least, most] = drawable_counts(garrison.amount);
  if (needed > least) {
    check.fail(path, fmt::format("their min values add up to {}, but the amount can be {}", needed,
                                 least));
  }
  if (possible < most) {
    check.fail(path, fmt::format("their max values and weights allow {} units, but the amount can "
                                 "be {}",
                                 possible, most));
  }
}

void check_extras(Checker& check, const std::vector<Extra>& extras, const FieldPath& path) {
  std::int64_t in_each_group = 0;
  for (std::size_t i = 0; i < extras.size(); ++i) {
    check.named(extras[i].kind, path[i] / "kind");
    in_each_group += check.count(extras[i].count, path[i] / "count") ? extras[i].count : 0;
  }
  if (in_each_group > limits::count) {
    check.fail(path, fmt::format("must add up to at most {}, but add up to {}", limits::count,
                                 in_each_group));
  }
}

void check_spacing(Checker& check, const Spacing& spacing, const FieldPath& path) {
  check.distance(spacing.groups, path / "groups");
  check.distance(spacing.units, path / "units");
  check.distance(spacing.buildings, path / "buildings");
  check.distance(spacing.group_radius, path / "group_radius");
  check.share(spacing.relax, path / "relax");
}

void check_group_size(Checker& check, const GroupSize& size, const FieldPath& path) {
  const bool has_min = check.whole(size.min, 1, limits::count, path / "min");
  if (check.whole(size.max, 1, limits::count, path / "max") && has_min && size.min > size.max) {
    check.fail(path, fmt::format("min ({}) must not be above max ({})", size.min, size.max));
  }
}

}  // namespace

bool check_range(Checker& check, const Range& range, double least, double most,
                 const FieldPath& path) {
  const auto* spread = std::get_if<Spread>(&range);
  if (!spread) {
    return check.between(std::get<double>(range), least, most, path);
  }
  const auto before = check.failures();
  check.between(spread->min.value_or(least), least, most, path / "min");
  check.between(spread->nominal, least, most, path / "nominal");
  check.between(spread->max.value_or(most), least, most, path / "max");
  const double min = spread->min.value_or(spread->nominal);
  const double max = spread->max.value_or(spread->nominal);
  if (check.failures() == before && (min > spread->nominal || spread->nominal > max)) {
    check.fail(path, fmt::format("min, nominal and max must not fall, but are {}, {} and {}", min,
                                 spread->nominal, max));
  }
  check.share(spread->nudge, path / "nudge");
  return check.failures() == before;
}

void check_garrison(Checker& check, const GarrisonDefinition& garrison, const FieldPath& path) {
  check.named(garrison.name, path / "name");
  const auto before = check.failures();
  check_range(check, garrison.amount, 0, limits::count, path / "amount");
  check.require(!garrison.kinds.empty(), path / "kinds", "must list at least one kind");
  check_each(check, garrison.kinds, path / "kinds", check_garrison_kind);
  if (check.failures() == before && !check.full()) {
    check_kinds_fit(check, garrison, path / "kinds");
  }
  check.distinct(garrison.kinds, &GarrisonKind::kind, "kind", path / "kinds");
  check_range(check, garrison.radius, 0, limits::coordinate, path / "radius");
  check_range(check, garrison.sub_zones, 1, limits::attempts, path / "sub_zones");
  check_group_size(check, garrison.group_size, path / "group_size");
  check_extras(check, garrison.extras, path / "extras");
  check_spacing(check, garrison.spacing, path / "spacing");
  check.whole(garrison.operation_limit, 1, limits::attempts, path / "operation_limit");
  // Its groups are spawners with these fields. Here a `respawn_seconds` of 0 is given, too.
  check.require(!garrison.respawn || garrison.respawn_seconds != 0.0, path / "respawn",
                "cannot be given together with respawn_seconds");
  check_rules(check,
              {.respawn_seconds = garrison.respawn_seconds.value_or(0),
               .respawn = garrison.respawn,
               .when = garrison.when,
               .proximity = garrison.proximity},
              path);
}

}  // namespace populace
