#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <populace/terrain.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "src/placement/box_index.hpp"
#include "src/placement/outline.hpp"

namespace populace {

struct SpawnerOptions;

/// The ground on which things may spawn. It is immutable, so any thread may ask it.
class Terrain {
 public:
  /// Allows everything.
  Terrain() = default;
  explicit Terrain(const TerrainDefinition& definition);

  /// False in a `no_go` polygon or on its edge, on a `no_go` value of the mask, and off the mask.
  [[nodiscard]] bool allows(Vec2 point) const;

 private:
  [[nodiscard]] bool in_no_go(Vec2 point) const;
  [[nodiscard]] bool mask_allows(Vec2 point) const;

  std::vector<Outline> no_go_;
  BoxIndex no_go_index_;
  std::optional<Mask> mask_;
  std::bitset<256> refused_values_;
};

/// Equal for zones that stand on the same ground. It holds only within one `ZoneTerrains`.
enum class TerrainId : std::uint32_t { world };  // NOLINT(performance-enum-size): one per zone

/// The terrain of every zone. It is immutable, so any thread may ask it.
class ZoneTerrains {
 public:
  explicit ZoneTerrains(const SpawnerOptions& options);

  /// `TerrainId::world` for a zone that is not declared or has no terrain of its own.
  [[nodiscard]] TerrainId terrain_id_of(std::string_view zone) const;

  /// The reference lasts as long as this object.
  [[nodiscard]] const Terrain& terrain_of(std::string_view zone) const;

 private:
  std::vector<Terrain> terrains_;
  std::map<std::string, TerrainId, std::less<>> own_terrains_;
};

}  // namespace populace
