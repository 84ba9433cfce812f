#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "actors/registry/home_state.hpp"

namespace populace {

/// Restarts the registry's actors from their rows: at the start, after one has failed, and when a
/// zone has moved to another node.
class Supervisor {
 public:
  explicit Supervisor(HomeState& state) : state_{&state} {}

  /// In a cluster there are no rows here; each zone starts once a node has claimed it.
  void start_stored_zones(std::map<PartitionId, PartitionRows> stored);
  void on_failed(const caf::actor_addr& actor);
  void take(Loaded& loaded);
  void take(ZonesClaimed& claimed);

  /// When `wake` is to ask the committer for the rows of those that have failed.
  [[nodiscard]] std::optional<Time> next_restart() const { return restart_at_; }
  void wake();

 private:
  void restart(Partition& partition, PartitionRows rows);
  /// Deals with what a zone's last actor has left: its dispatches, requests and unsent mail.
  void clean_up_after(Partition& partition, const std::vector<DispatchRow>& dispatches);

  HomeState* state_;
  std::set<PartitionId> failed_;  ///< has the home partition if the generator has failed
  std::optional<Time> restart_at_;
};

}  // namespace populace
