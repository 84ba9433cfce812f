#include "src/rules/owners/plan.hpp"

#include <charconv>
#include <fmt/core.h>
#include <utility>

namespace populace {

Plan Plan::for_set(SpawnSetDefinition set, std::optional<WaveId> wave) {
  const double radius = set.points.empty() ? 0 : set.radius;
  return {.definition = {.name = std::move(set.name),
                         .zone = std::move(set.zone),
                         .instance = set.instance,
                         .count = set.total,
                         .x = set.x,
                         .z = set.z,
                         .radius = radius,
                         .points = std::move(set.points),
                         .y = set.y,
                         .facing = set.facing,
                         .kind = std::move(set.kind),
                         .kinds = std::move(set.kinds),
                         .appearance = std::move(set.appearance),
                         .tags = std::move(set.tags),
                         .lifetime_seconds = set.lifetime_seconds,
                         .linger_near = set.linger_near},
          .role = SetRole{.pacing_seconds = set.pacing_seconds, .wave = wave}};
}

Plan Plan::for_encounter(EncounterDefinition encounter) {
  return {.definition = {.name = std::move(encounter.name),
                         .zone = std::move(encounter.zone),
                         .instance_template = encounter.instance_template,
                         .count = 0,
                         .when = std::move(encounter.when),
                         .cleared_flag = std::move(encounter.cleared_flag),
                         .tags = std::move(encounter.tags)},
          .role = EncounterRole{.waves = std::move(encounter.waves)}};
}

std::string wave_name(std::string_view encounter, std::int64_t wave) {
  return fmt::format("{}/{}", encounter, wave);
}

std::optional<std::pair<std::string_view, std::int64_t>> split_wave_name(std::string_view name) {
  const auto slash = name.rfind('/');
  if (slash == std::string_view::npos) {
    return std::nullopt;
  }
  std::int64_t wave = 0;
  std::from_chars(name.data() + slash + 1, name.data() + name.size(), wave);
  const auto encounter = name.substr(0, slash);
  return wave > 0 && wave_name(encounter, wave) == name ? std::optional{std::pair{encounter, wave}}
                                                        : std::nullopt;
}

SpawnSetDefinition set_for(const WaveDefinition& wave) {
  return {.total = wave.total,
          .pacing_seconds = wave.pacing_seconds,
          .x = wave.x,
          .z = wave.z,
          .radius = wave.radius,
          .points = wave.points,
          .y = wave.y,
          .facing = wave.facing,
          .kind = wave.kind,
          .kinds = wave.kinds,
          .appearance = wave.appearance,
          .tags = wave.tags};
}

}  // namespace populace
