#include "src/cluster/placements.hpp"

#include <algorithm>
#include <utility>

namespace populace::cluster {
namespace {

auto least_of(auto& shares) {
  return std::ranges::min_element(shares, {}, [](const auto& share) { return share.second; });
}

}  // namespace

void Placements::join(NodeId node, std::set<std::string> pins) {
  nodes_[node] = {.pins = std::move(pins)};
  nodes_changed_ = true;
}

void Placements::drain(NodeId node) {
  auto& info = nodes_.at(node);
  info.draining = true;
  info.newest_at_drain = placements_.empty() ? PartitionId{} : placements_.rbegin()->first;
  nodes_changed_ = true;
}

std::vector<PartitionId> Placements::leave(NodeId node) {
  std::vector<PartitionId> lost;
  for (auto& [id, placement] : placements_) {
    if (placement.state != State::vacant && placement.node == node) {
      if (placement.state == State::running) {
        lost.push_back(id);
      }
      if (placement.state != State::being_claimed) {
        placement.fence = {};
      }
      set_state(placement, State::vacant);
    }
  }
  nodes_.erase(node);
  nodes_changed_ = true;
  return lost;
}

void Placements::add(PartitionId partition, InstanceRef place, Fence handed) {
  placements_[partition] = {.place = std::move(place), .fence = handed};
  to_review_.insert(partition);
}

void Placements::claimed(PartitionId partition, Fence fence) {
  auto& placement = placements_.at(partition);
  set_state(placement, State::running);
  placement.fence = fence;
  to_review_.insert(partition);
}

void Placements::handed_over(PartitionId partition) {
  auto& placement = placements_.at(partition);
  set_state(placement, State::vacant);
  to_review_.insert(partition);
}

void Placements::remove(PartitionId partition) {
  const auto placement = placements_.extract(partition).mapped();
  auto& shares = shares_for(placement.place.zone);
  if (const auto share = shares.find(placement.target); share != shares.end()) {
    --share->second;
  }
  to_review_.erase(partition);
}

Placements::Moves Placements::plan() {
  Moves moves;
  if (nodes_.empty()) {
    return moves;
  }
  if (std::exchange(nodes_changed_, false)) {
    rebalance();
  }
  for (const auto id : std::exchange(to_review_, {})) {
    auto& placement = placements_.at(id);
    if (placement.target == NodeId{}) {
      choose_target(placement);
    }
    if (placement.state == State::vacant) {
      set_state(placement, State::being_claimed);
      placement.node = placement.target;
      moves.claims.push_back({.node = placement.node, .partition = id, .handed = placement.fence});
    } else if (placement.state == State::running && placement.node != placement.target) {
      set_state(placement, State::stopping);
      moves.stops.push_back(id);
    }
  }
  return moves;
}

std::optional<NodeId> Placements::node_of(PartitionId partition) const {
  const auto placement = placements_.find(partition);
  const bool held = placement != placements_.end() && placement->second.state >= State::running;
  return held ? std::optional{placement->second.node} : std::nullopt;
}

std::vector<InstanceRef> Placements::zones_of(NodeId node) const {
  std::vector<InstanceRef> zones;
  for (const auto& [id, placement] : placements_) {
    if (placement.state >= State::running && placement.node == node) {
      zones.push_back(placement.place);
    }
  }
  std::ranges::sort(zones);
  return zones;
}

bool Placements::is_done_with(NodeId node) const {
  return std::ranges::none_of(placements_, [&](const auto& entry) {
    const auto& [id, placement] = entry;
    return (placement.state != State::vacant && placement.node == node) ||
           (placement.state < State::running && id <= nodes_.at(node).newest_at_drain);
  });
}

Placements::Shares& Placements::shares_for(const std::string& zone) {
  // Nodes that are not draining come first, and then those that pin the zone.
  std::map<int, std::set<NodeId>> by_preference;
  for (const auto& [node, info] : nodes_) {
    by_preference[(info.draining ? 2 : 0) + (info.pins.contains(zone) ? 0 : 1)].insert(node);
  }
  const auto nodes = nodes_.empty() ? std::set<NodeId>{} : by_preference.begin()->second;
  auto& shares = shares_[nodes];
  for (const auto node : nodes) {
    shares.try_emplace(node);
  }
  return shares;
}

void Placements::choose_target(Placement& placement) {
  const auto least = least_of(shares_for(placement.place.zone));
  placement.target = least->first;
  ++least->second;
}

void Placements::rebalance() {
  shares_.clear();
  std::vector<Placement*> without_target;
  for (auto& [id, placement] : placements_) {
    auto& shares = shares_for(placement.place.zone);
    if (const auto share = shares.find(placement.target); share != shares.end()) {
      ++share->second;
    } else {
      without_target.push_back(&placement);
    }
    to_review_.insert(id);
  }
  for (auto* placement : without_target) {
    choose_target(*placement);
  }
  for (auto& [id, placement] : placements_) {
    auto& shares = shares_for(placement.place.zone);
    if (auto& own = shares.at(placement.target); own > least_of(shares)->second + 1) {
      --own;
      choose_target(placement);
    }
  }
}

void Placements::set_state(Placement& placement, State state) {
  claims_awaited_ +=
      (state == State::being_claimed ? 1 : 0) - (placement.state == State::being_claimed ? 1 : 0);
  placement.state = state;
}

}  // namespace populace::cluster
