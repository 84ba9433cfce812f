#pragma once

#include <vector>

#include "actors/registry/entities.hpp"
#include "actors/registry/owners.hpp"
#include "actors/registry/player_positions.hpp"

namespace populace {

/// The queries that look over everything. Each walks the entities once, so that spawns and
/// removals need keep no counts for them.
class Listings {
 public:
  Listings(Zones& zones, const Owners& owners, const Entities& entities)
      : zones_{&zones}, directory_{&owners.directory()}, entities_{&entities} {}

  Handled on(const ListSpawners& query, const Request& request) const;
  Handled on(const ListEntities& query, const Request& request) const;
  [[nodiscard]] std::vector<ZoneStatus> zones(Links& links, const PlayerPositions& players) const;

 private:
  [[nodiscard]] bool matches(const OwnerEntry& entry, const ListSpawners& query) const;

  Zones* zones_;
  const Directory* directory_;
  const Entities* entities_;
};

}  // namespace populace
