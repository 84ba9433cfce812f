#include "src/web/display_info.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "messages/json/definitions.hpp"
#include "messages/reserved_names.hpp"
#include "src/rules/owners/plan.hpp"

namespace populace {
namespace {

KindLabel labelled(const std::string& kind, const Payload& appearance) {
  const auto& look = appearance.json();
  const auto name = look.find("name");
  return {.kind = kind,
          .label = name != look.end() && name->is_string() ? std::optional{name->get<std::string>()}
                                                           : std::nullopt};
}

/// Keeps the first of each kind.
std::vector<KindLabel> without_repeats(std::vector<KindLabel> kinds) {
  std::set<std::string> seen{""};
  std::erase_if(kinds, [&](const KindLabel& one) { return !seen.insert(one.kind).second; });
  return kinds;
}

std::vector<KindLabel> kinds_of(const SpawnerDefinition& spawner) {
  std::vector kinds{labelled(spawner.kind, spawner.appearance)};
  // The spawner's own appearance would give all of several kinds one label.
  const auto add_weighted = [&](const auto& choices) {
    for (const auto& choice : choices) {
      kinds.push_back(labelled(choice.kind, choice.appearance));
    }
  };
  add_weighted(spawner.kinds);
  for (const auto& point : spawner.points) {
    if (point.weight > 0) {
      kinds.push_back({.kind = point.kind.value_or("")});
      add_weighted(point.kinds);
    }
  }
  return without_repeats(std::move(kinds));
}

std::optional<AreaView> drawn_area(const SpawnerDefinition& spawner) {
  if (spawner.name.starts_with(job_name_prefix)) {
    return std::nullopt;  // a garrison is drawn as one disc, not as a point for each unit
  }
  AreaView area{
      .radius = spawner.radius, .polygon = spawner.polygon, .around = spawner.around_players};
  for (const auto& point : spawner.points) {
    if (point.weight > 0) {
      area.centres.push_back({.x = point.x, .z = point.z});
    }
  }
  const bool is_anywhere = area.around && area.radius == 0;
  if (area.centres.empty() && area.polygon.empty() && !is_anywhere) {
    area.centres.push_back({.x = spawner.x, .z = spawner.z});
  }
  return area;
}

bool leaves_slots_empty(const SpawnerDefinition& spawner) {
  return !spawner.cap.empty() || spawner.around_players || spawner.refill_below ||
         spawner.pacing_seconds > 0 ||
         std::ranges::any_of(spawner.kinds,
                             [](const WeightedKind& kind) { return kind.cooldown_seconds > 0; });
}

}  // namespace

DisplayInfo display_info_of(const SpawnerDefinition& spawner) {
  return {.definition = json_text(spawner, Omit::defaults),
          .area = drawn_area(spawner),
          .kinds = kinds_of(spawner),
          .cap = spawner.cap.empty() ? std::nullopt : std::optional{spawner.cap},
          .leaves_slots_empty = leaves_slots_empty(spawner)};
}

DisplayInfo display_info_of(const Plan& set) {
  auto definition = set.definition;
  definition.pacing_seconds = std::max(set.as<SetRole>()->pacing_seconds, 0.0);
  return display_info_of(definition);
}

DisplayInfo display_info_of(const BossDefinition& boss) {
  return {.definition = json_text(boss, Omit::defaults),
          .kinds = without_repeats({labelled(boss.kind, boss.appearance)}),
          .enabled = boss.enabled,
          .lairs = boss.lairs};
}

DisplayInfo display_info_of(const EncounterDefinition& encounter) {
  DisplayInfo display{.definition = json_text(encounter, Omit::defaults)};
  for (const auto& wave : encounter.waves) {
    const auto& kinds =
        display.waves.emplace_back(display_info_of(Plan::for_set(set_for(wave)))).kinds;
    display.kinds.insert(display.kinds.end(), kinds.begin(), kinds.end());
  }
  display.kinds = without_repeats(std::move(display.kinds));
  return display;
}

DisplayKey display_key(const SpawnerInfo& listed) {
  if (listed.type == OwnerType::boss || listed.type == OwnerType::encounter) {
    return listed.name;
  }
  return listed.spawner;
}

}  // namespace populace
