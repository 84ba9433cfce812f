#pragma once

#include <map>
#include <populace/world_link.hpp>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "tests/cluster/virtual_cluster.hpp"

namespace populace::cluster {

/// A game that outlives nodes, and fails the test at a double, an early respawn or a despawn.
class CheckingGame final : private World {
 public:
  static constexpr std::int64_t count = 3;  ///< of each spawner
  static constexpr Duration respawn_after = std::chrono::milliseconds{300};

  /// A spawner for each zone.
  static ApplyWorld world_file(const std::vector<std::string>& zones);

  CheckingGame(VirtualCluster& cluster, std::vector<std::string> zones, EntityId first_entity);
  CheckingGame(const CheckingGame&) = delete;
  CheckingGame& operator=(const CheckingGame&) = delete;
  ~CheckingGame() override;

  /// In place of its last connection.
  void connect(const VirtualNode& node);
  /// Starts a new incarnation, with no entities.
  void restart();
  /// Call it on every step.
  void report();

  /// Reports the death through its link.
  void kill(EntityId entity);
  /// Leaves it to the caller to tell populace.
  void kill_unreported(EntityId entity);

  /// Its next entity gets the id of one that is gone.
  void reuse(EntityId entity) { reused_ = entity; }

  [[nodiscard]] EntityId oldest_in(const std::string& zone) const;
  [[nodiscard]] bool is_full() const { return std::ssize(alive) == count * std::ssize(zones_); }
  [[nodiscard]] const VirtualNode& node() const { return *node_; }
  WorldLink& link() { return link_; }

  std::map<EntityId, SpawnOrder> alive;
  std::set<EntityId> killed;  ///< in this incarnation
  std::int64_t spawns = 0;
  std::int64_t attaches = 0;
  bool loses_orders = false;

 private:
  std::optional<NewEntity> spawn(const SpawnOrder& order) override;
  void despawn(EntityId entity) override;
  WorldLink new_link();

  VirtualCluster* cluster_;
  std::vector<std::string> zones_;
  EntityId next_entity_;
  std::optional<EntityId> reused_;
  const VirtualNode* node_ = nullptr;
  WorldLink link_ = new_link();
  Child actor_;
  std::set<Ticket> tickets_;
  std::map<std::tuple<PartitionId, LifeId, SlotIndex>, Time> deaths_;
};

}  // namespace populace::cluster
