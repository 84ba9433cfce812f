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
  hosts_[node] = {.pins = std::move(pins)};
  hosts_changed_ = true;
}

void Placements::drain(NodeId node) {
  auto& host = hosts_.at(node);
  host.draining = true;
  host.newest_at_drain = spots_.empty() ? PartitionId{} : spots_.rbegin()->first;
  hosts_changed_ = true;
}

std::vector<PartitionId> Placements::leave(NodeId node) {
  std::vector<PartitionId> lost;
  for (auto& [id, spot] : spots_) {
    if (spot.state != State::vacant && spot.node == node) {
      if (spot.state == State::running) {
        lost.push_back(id);
      }
      if (spot.state != State::being_claimed) {
        spot.fence = {};
      }
      set_state(spot, State::vacant);
    }
  }
  hosts_.erase(node);
  hosts_changed_ = true;
  return lost;
}

void Placements::add(PartitionId partition, InstanceRef place) {
  spots_[partition] = {.place = std::move(place)};
  to_review_.insert(partition);
}

void Placements::claimed(PartitionId partition, Fence fence) {
  auto& spot = spots_.at(partition);
  set_state(spot, State::running);
  spot.fence = fence;
  to_review_.insert(partition);
}

void Placements::handed_over(PartitionId partition) {
  auto& spot = spots_.at(partition);
  set_state(spot, State::vacant);
  to_review_.insert(partition);
}

void Placements::remove(PartitionId partition) {
  const auto spot = spots_.extract(partition).mapped();
  auto& shares = shares_for(spot.place.zone);
  if (const auto share = shares.find(spot.target); share != shares.end()) {
    --share->second;
  }
  to_review_.erase(partition);
}

Placements::Moves Placements::plan() {
  Moves moves;
  if (hosts_.empty()) {
    return moves;
  }
  if (std::exchange(hosts_changed_, false)) {
    rebalance();
  }
  for (const auto id : std::exchange(to_review_, {})) {
    auto& spot = spots_.at(id);
    if (spot.target == NodeId{}) {
      aim(spot);
    }
    if (spot.state == State::vacant) {
      set_state(spot, State::being_claimed);
      spot.node = spot.target;
      moves.takes.push_back({.node = spot.node, .partition = id, .handed = spot.fence});
    } else if (spot.state == State::running && spot.node != spot.target) {
      set_state(spot, State::stopping);
      moves.stops.push_back(id);
    }
  }
  return moves;
}

std::optional<NodeId> Placements::node_of(PartitionId partition) const {
  const auto spot = spots_.find(partition);
  const bool held = spot != spots_.end() && spot->second.state >= State::running;
  return held ? std::optional{spot->second.node} : std::nullopt;
}

std::vector<InstanceRef> Placements::zones_of(NodeId node) const {
  std::vector<InstanceRef> zones;
  for (const auto& [id, spot] : spots_) {
    if (spot.state >= State::running && spot.node == node) {
      zones.push_back(spot.place);
    }
  }
  std::ranges::sort(zones);
  return zones;
}

bool Placements::is_done_with(NodeId node) const {
  return std::ranges::none_of(spots_, [&](const auto& entry) {
    const auto& [id, spot] = entry;
    return (spot.state != State::vacant && spot.node == node) ||
           (spot.state < State::running && id <= hosts_.at(node).newest_at_drain);
  });
}

Placements::Shares& Placements::shares_for(const std::string& zone) {
  // Only if every node is draining does one of those get it.
  std::map<int, std::set<NodeId>> by_preference;
  for (const auto& [node, host] : hosts_) {
    by_preference[(host.draining ? 2 : 0) + (host.pins.contains(zone) ? 0 : 1)].insert(node);
  }
  const auto nodes = hosts_.empty() ? std::set<NodeId>{} : by_preference.begin()->second;
  auto& shares = shares_[nodes];
  for (const auto node : nodes) {
    shares.try_emplace(node);
  }
  return shares;
}

void Placements::aim(Spot& spot) {
  const auto least = least_of(shares_for(spot.place.zone));
  spot.target = least->first;
  ++least->second;
}

void Placements::rebalance() {
  shares_.clear();
  std::vector<Spot*> homeless;
  for (auto& [id, spot] : spots_) {
    auto& shares = shares_for(spot.place.zone);
    if (const auto share = shares.find(spot.target); share != shares.end()) {
      ++share->second;
    } else {
      homeless.push_back(&spot);
    }
    to_review_.insert(id);
  }
  for (auto* spot : homeless) {
    aim(*spot);
  }
  for (auto& [id, spot] : spots_) {
    auto& shares = shares_for(spot.place.zone);
    if (auto& own = shares.at(spot.target); own > least_of(shares)->second + 1) {
      --own;
      aim(spot);
    }
  }
}

void Placements::set_state(Spot& spot, State state) {
  claims_awaited_ +=
      (state == State::being_claimed ? 1 : 0) - (spot.state == State::being_claimed ? 1 : 0);
  spot.state = state;
}

}  // namespace populace::cluster
