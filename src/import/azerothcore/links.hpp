#pragma once

#include <map>
#include <populace/definitions.hpp>
#include <set>
#include <string>
#include <vector>

#include "src/import/azerothcore/database.hpp"
#include "src/import/azerothcore/pool_spawners.hpp"
#include "src/import/report.hpp"

namespace populace::azerothcore {

/// Turns the rows of `linked_respawn` into flags between spawners.
class Links {
 public:
  Links(const Database& database, const std::vector<PoolSpawner>& pools, ImportReport& notes);

  void apply(SpawnerDefinition& spawner) const;

 private:
  std::map<std::string, std::vector<std::string>> masters_of_;  ///< all by their spawners' names
  std::set<std::string> masters_;
  std::set<std::string> own_masters_;
};

}  // namespace populace::azerothcore
