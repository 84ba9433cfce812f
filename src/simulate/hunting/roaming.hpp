#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "src/placement/area.hpp"
#include "src/simulate/deployment.hpp"
#include "src/simulate/hunting/party.hpp"

namespace populace {

/// Where hunters go who have nothing to go for: the areas of the spawners of their quarry. It asks
/// the service for those, and so knows the groups of garrisons too.
class Roaming {
 public:
  explicit Roaming(Deployment& deployment) : deployment_{deployment} {}

  /// Any point of any of the areas. Nothing if there is nowhere to go from `here`.
  std::optional<Pose> next_stop(const Quarry& quarry, const Pose& here, Random& random);

  /// To be called when the spawners may have changed.
  void forget();

 private:
  struct RoamArea {
    Area area{};
    double y = 0;
    double wander =
        0;  ///< if above 0 it spawns wherever players are, so any stop within this will do
  };

  struct SpawnerIds {
    std::map<InstanceRef, std::vector<SpawnerId>> by_place{};
    std::map<std::string, std::vector<SpawnerId>> templates_by_zone{};
  };

  std::vector<SpawnerId> spawners_in(const InstanceRef& place);
  const std::vector<RoamArea>& areas_of(const Quarry& quarry);
  static RoamArea area_of(const SpawnerDefinition& spawner);

  Deployment& deployment_;
  std::optional<SpawnerIds> listed_;
  std::map<Quarry, std::vector<RoamArea>> areas_;
};

}  // namespace populace
