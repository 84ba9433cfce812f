#pragma once

#include <cstdint>
#include <map>
#include <populace/definitions.hpp>
#include <set>
#include <string>
#include <vector>

#include "src/import/azerothcore/database.hpp"
#include "src/import/report.hpp"

namespace populace::azerothcore {

struct PoolSpawner {
  SpawnerDefinition definition{};
  std::vector<SpawnId> spawns{};  ///< that its points stand for
};

struct PoolSpawners {
  std::vector<PoolSpawner> spawners{};
  std::map<std::string, std::int64_t> caps{};
};

/// A spawner for each pool that has no mother, or several if its members differ in map or events.
PoolSpawners make_pool_spawners(const Database& database, const std::set<std::uint32_t>& dungeons,
                                SourceErrors& errors, ImportReport& notes);

}  // namespace populace::azerothcore
