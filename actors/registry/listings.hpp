#pragma once

#include <optional>
#include <vector>

#include "actors/registry/owners.hpp"

namespace populace {

/// The queries that the registry answers by itself. Each listing walks the entities once, so that
/// spawns and removals need keep no counts for it.
class Listings {
 public:
  Listings(const Router& router, Zones& zones, const Directory& directory)
      : router_{&router}, zones_{&zones}, directory_{&directory} {}

  Handled on(const TryGetSpawnerOf& query, const Request& request) const;
  Handled on(const ListSpawners& query, const Request& request) const;
  /// It has no kinds or places, which only the owners know.
  [[nodiscard]] Expected<EntityPage> entities(const ListEntities& query) const;
  /// Adds those, as far as the zones have actors, and answers the request.
  void add_details(EntityPage page, Callers& callers, const Request& request) const;
  [[nodiscard]] std::vector<ZoneStatus> zones(const PlayerPositions& players) const;

 private:
  /// Nothing from the moment that its owner was removed or cancelled, or its instance closed.
  [[nodiscard]] std::optional<SpawnerId> owner_of(const Ticket& ticket) const;
  [[nodiscard]] bool matches(const OwnerEntry& entry, const ListSpawners& query) const;

  const Router* router_;
  Zones* zones_;
  const Directory* directory_;
};

}  // namespace populace
