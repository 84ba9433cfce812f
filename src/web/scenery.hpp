#pragma once

#include <boost/describe/class.hpp>
#include <cstddef>
#include <optional>
#include <populace/options.hpp>
#include <string>
#include <vector>

namespace populace {

struct ZoneOutline {
  std::string name{};
  Polygon polygon{};
  std::optional<std::string> side{};
  std::size_t terrain = 0;  ///< 0 is the world's, on which undeclared zones stand too

  bool operator==(const ZoneOutline&) const = default;
};
BOOST_DESCRIBE_STRUCT(ZoneOutline, (), (name, polygon, side, terrain))

struct SceneryView {
  std::string title{};
  std::optional<std::string> night{};  ///< the phase that is shaded
  std::vector<ZoneOutline> zones{};
};
BOOST_DESCRIBE_STRUCT(SceneryView, (), (title, night, zones))

/// What does not change while a service runs: zones and terrains. Any thread may read it.
class Scenery {
 public:
  /// A larger mask is drawn from every second pixel, or third, and so on.
  static constexpr std::size_t longest_mask_side = 2048;

  Scenery(std::string title, const SpawnerOptions& world);

  [[nodiscard]] std::string json() const;
  [[nodiscard]] std::size_t terrains() const { return terrains_.size(); }
  /// Its no-go ground, mask, buildings and towns.
  [[nodiscard]] std::string terrain_json(std::size_t index) const;

 private:
  SceneryView view_;
  std::vector<TerrainDefinition> terrains_;
};

}  // namespace populace
