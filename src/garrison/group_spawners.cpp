#include "src/garrison/group_spawners.hpp"

#include <map>
#include <set>
#include <string_view>

namespace populace {
namespace {

using Appearances = std::map<std::string_view, Payload>;

SpawnerDefinition spawner_of(const Group& group, const JobRow& job,
                             const Appearances& appearances) {
  const auto& definition = job.definition;
  SpawnerDefinition spawner{.name = group.name,
                            .zone = job.record.zone,
                            .count = std::ssize(group.units),
                            .x = group.x,
                            .z = group.z,
                            .respawn_seconds = definition.respawn_seconds.value_or(0),
                            .respawn = definition.respawn,
                            .when = definition.when,
                            .proximity = definition.proximity};
  if (!definition.respawn && !definition.respawn_seconds) {
    spawner.respawn = RespawnAt::never;
  }
  std::set<std::string_view> dressed;
  spawner.points.reserve(group.units.size());
  for (const auto& [kind, x, z, facing] : group.units) {
    spawner.points.push_back({.x = x, .z = z, .facing = facing, .kind = kind});
    const auto appearance = appearances.find(kind);
    if (appearance != appearances.end() && dressed.insert(kind).second) {
      spawner.kinds.push_back({.kind = kind, .appearance = appearance->second});
    }
  }
  return spawner;
}

}  // namespace

GarrisonSpawn spawners_of(const JobRow& job, std::span<const Group> groups) {
  Appearances appearances;
  for (const auto& kind : job.definition.kinds) {
    if (kind.appearance) {
      appearances.emplace(kind.kind, kind.appearance);
    }
  }
  GarrisonSpawn spawn{.job = job.record.job, .side = job.record.side};
  spawn.spawners.reserve(groups.size());
  for (const auto& group : groups) {
    spawn.spawners.push_back(spawner_of(group, job, appearances));
  }
  return spawn;
}

}  // namespace populace
