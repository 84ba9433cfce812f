#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <populace/definitions.hpp>
#include <set>
#include <string>
#include <vector>

#include "src/import/azerothcore/database.hpp"

namespace populace::azerothcore {

/// Where and when spawns exist. Those of one spawner share it.
struct Presence {
  std::uint32_t map = 0;
  std::set<std::int64_t> events{};  ///< as in `Database::in_events`

  auto operator<=>(const Presence&) const = default;
};

/// A place for one entity at a time: a spawn, or several that take turns there.
struct Spot {
  Presence presence{};
  Pose pose{};
  std::vector<PointKind> kinds{};  ///< each with its appearance
  double delay_seconds = 0;
  double occupancy = 1;  ///< how likely it is to be taken
  std::vector<SpawnId> spawns{};
};

/// Makes the spots of single spawns.
class SpotMaker {
 public:
  explicit SpotMaker(const Database& database) : database_{&database} {}

  Spot make(SpawnId id, const SpawnRow& spawn);

 private:
  const Payload& appearance(const std::string* json);

  const Database* database_;
  std::map<const std::string*, Payload> appearances_;  ///< a cache
};

/// The events that name a spawn or a pool itself.
std::set<std::int64_t> events_of(const Database& database, SpawnId id);

/// A spawner with nothing but its zone and its `when`.
SpawnerDefinition spawner_for(const Presence& presence, const std::set<std::uint32_t>& dungeons);

}  // namespace populace::azerothcore
