#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <populace/error.hpp>
#include <populace/garrison.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "src/garrison/building_index.hpp"
#include "src/placement/terrain.hpp"

namespace populace {

/// A town, with the zone and the side for which it would be garrisoned.
struct TownPost {
  const Town* town = nullptr;
  std::string zone{};
  std::optional<std::string> side{};
};

/// The buildings and the towns of every terrain, and the zones that each town is paired with.
/// It is immutable. The default zone, "", is known without being declared.
class TownMap {
 public:
  /// `terrains` outlives the map.
  TownMap(const SpawnerOptions& options, const ZoneTerrains& terrains);

  [[nodiscard]] const BuildingIndex& buildings_of(std::string_view zone) const;
  [[nodiscard]] std::vector<Town> all_towns() const;

  /// A zone's towns, for its side.
  [[nodiscard]] Expected<std::vector<TownPost>> in_zone(const std::string& zone) const;

  /// Each town of a zone that has a side, for the first such zone.
  [[nodiscard]] std::vector<TownPost> in_zones_with_sides() const;

  /// The towns on `zone`'s terrain with their centre in the circle, each for its first zone.
  [[nodiscard]] std::vector<TownPost> in_circle(const std::string& zone, Vec2 centre,
                                                double radius) const;

 private:
  struct Land {
    BuildingIndex buildings;
    std::vector<Town> towns;
  };
  struct Zone {
    std::optional<std::string> side{};
    std::vector<std::size_t> towns{};  ///< indices in its terrain's `towns`
  };

  void add_land(TerrainId id, const TerrainDefinition& terrain);
  void pair_with_towns(const ZoneDefinition& zone);
  [[nodiscard]] const Land& land_of(std::string_view zone) const;
  [[nodiscard]] TownPost post(const Town& town, const std::string& zone) const;

  const ZoneTerrains* terrains_;
  std::map<TerrainId, Land> lands_;
  std::map<std::string, Zone> zones_;
  std::vector<std::string> zones_with_sides_;  ///< in the order of their declaration
};

}  // namespace populace
