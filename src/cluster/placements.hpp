#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <populace/definitions.hpp>
#include <populace/store.hpp>
#include <set>
#include <string>
#include <vector>

namespace populace::cluster {

/// Which node runs each zone and instance, and the moves that take each to its target node.
///
/// A zone goes to the nodes that pin it, else to any. Among those it is spread evenly, with as few
/// moves as possible. Only a change of nodes moves anything.
class Placements {
 public:
  struct PlannedClaim {
    NodeId node{};
    PartitionId partition{};
    Fence handed{};  ///< 0 unless its last node handed it over

    bool operator==(const PlannedClaim&) const = default;
  };
  struct Moves {
    std::vector<PlannedClaim> claims{};
    std::vector<PartitionId> stops{};
  };

  void join(NodeId node, std::set<std::string> pins);
  void drain(NodeId node);
  /// Returns the zones that the node was running.
  std::vector<PartitionId> leave(NodeId node);

  void add(PartitionId partition, InstanceRef place, Fence handed = {});
  void claimed(PartitionId partition, Fence fence);
  void handed_over(PartitionId partition);
  void remove(PartitionId partition);

  /// Returns the moves that can begin, and marks them as begun.
  Moves plan();

  /// The node that has claimed it.
  [[nodiscard]] std::optional<NodeId> node_of(PartitionId partition) const;
  [[nodiscard]] std::vector<InstanceRef> zones_of(NodeId node) const;
  [[nodiscard]] bool awaits_claims() const { return claims_awaited_ > 0; }
  /// Whether a draining node runs nothing, and every zone that was there before runs elsewhere.
  [[nodiscard]] bool is_done_with(NodeId node) const;

 private:
  enum class State : std::uint8_t { vacant, being_claimed, running, stopping };

  struct Placement {
    InstanceRef place{};
    State state = State::vacant;
    NodeId node{};
    NodeId target{};
    Fence fence{};
  };
  struct NodeInfo {
    std::set<std::string> pins{};
    bool draining = false;
    PartitionId newest_at_drain{};
  };
  /// For one set of eligible nodes: how many zones have each of them as their target.
  using Shares = std::map<NodeId, std::int64_t>;

  Shares& shares_for(const std::string& zone);
  void choose_target(Placement& placement);
  void rebalance();
  void set_state(Placement& placement, State state);

  std::map<NodeId, NodeInfo> nodes_;
  std::map<PartitionId, Placement> placements_;
  std::map<std::set<NodeId>, Shares> shares_;
  std::set<PartitionId> to_review_;
  std::int64_t claims_awaited_ = 0;
  bool nodes_changed_ = false;
};

}  // namespace populace::cluster
