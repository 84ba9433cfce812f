#pragma once

#include <optional>
#include <populace/world_protocol.hpp>
#include <vector>

namespace populace {

/// An entity that the game made for an order.
struct NewEntity {
  EntityId entity{};
  std::optional<Pose> adjusted{};  ///< where it stands, if the game snapped it to its navmesh
};

/// The game, as populace sees it. `WorldLink` sees to it that each order arrives here once.
class World {
 public:
  virtual ~World() = default;

  /// Makes a bare entity. Answering nothing declines, which counts as a refused placement.
  virtual std::optional<NewEntity> spawn(const SpawnOrder& order) = 0;

  /// Takes an entity away. Reporting its removal in turn does no harm.
  virtual void despawn(EntityId entity) = 0;

  /// The instances that are open, asked at each attach. Without a list, populace keeps its own.
  virtual std::optional<std::vector<InstanceRef>> instances() { return std::nullopt; }

  /// Where the players are, asked at each attach.
  virtual std::vector<MovePlayer> players() { return {}; }
};

}  // namespace populace
