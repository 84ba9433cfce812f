#include "src/web/display_info.hpp"

#include <nlohmann/json.hpp>
#include <set>
#include <string_view>

namespace populace {
namespace {

KindLabel labelled(const std::string& kind, const Payload& appearance) {
  const auto& look = appearance.json();
  const auto name = look.find("name");
  return {.kind = kind,
          .label = name != look.end() && name->is_string() ? std::optional{name->get<std::string>()}
                                                           : std::nullopt};
}

std::vector<KindLabel> kinds_of(const SpawnerDefinition& spawner) {
  std::vector<KindLabel> kinds;
  std::set<std::string_view> seen{""};
  const auto add = [&](const std::string& kind, const Payload& appearance) {
    if (seen.insert(kind).second) {
      kinds.push_back(labelled(kind, appearance));
    }
  };
  // The spawner's own appearance would give all of several kinds one label.
  add(spawner.kind, spawner.appearance);
  for (const auto& weighted : spawner.kinds) {
    add(weighted.kind, weighted.appearance);
  }
  for (const auto& point : spawner.points) {
    if (point.kind) {
      add(*point.kind, {});
    }
  }
  return kinds;
}

}  // namespace

DisplayInfo display_info_of(const SpawnerDefinition& spawner) {
  AreaView area{.radius = spawner.radius, .polygon = spawner.polygon};
  for (const auto& point : spawner.points) {
    area.centres.push_back({.x = point.x, .z = point.z});
  }
  if (area.centres.empty() && area.polygon.empty()) {
    area.centres.push_back({.x = spawner.x, .z = spawner.z});
  }
  return {.area = std::move(area), .kinds = kinds_of(spawner)};
}

DisplayInfo display_info_of(const BossDefinition& boss) {
  return {.kinds = {labelled(boss.kind, boss.appearance)}, .lairs = boss.lairs};
}

DisplayKey display_key(const SpawnerDefinition& spawner, SpawnerId id) {
  return display_key(SpawnerInfo{
      .spawner = id, .name = spawner.name, .zone = spawner.zone, .instance = spawner.instance});
}

DisplayKey display_key(const BossDefinition& boss) {
  return display_key(SpawnerInfo{.type = OwnerType::boss, .name = boss.name});
}

DisplayKey display_key(const SpawnerInfo& listed) {
  if (listed.name.empty()) {
    return listed.spawner;
  }
  // A boss moves from zone to zone.
  return std::tuple{listed.name, listed.type == OwnerType::boss ? std::string{} : listed.zone,
                    listed.instance};
}

}  // namespace populace
