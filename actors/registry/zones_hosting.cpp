// The registry's mail to zones that run on the nodes of a cluster.

#include <utility>

#include "actors/registry/zones.hpp"

namespace populace {
namespace {

/// A respawn counts from the removal, however long its zone had no node.
void age_removals(Notices& heard, Time now) {
  const auto waited = to_seconds(now - heard.held_since.value_or(now));
  for (auto& notice : heard.notices) {
    if (auto* removal = std::get_if<RemoveEntity>(&notice)) {
      removal->seconds_ago += waited;
    }
  }
}

}  // namespace

void Zones::place_all() {
  for (const auto& [id, partition] : partitions_) {
    unread_.insert(id);
    unhosted_.insert(id);
    home_->post(PlaceZone{.partition = id, .place = partition.place});
  }
}

void Zones::unhost(Partition& partition) {
  if (std::exchange(partition.hosted, false)) {
    partition.outbox.emplace_back(Handover{});
    post_outbox(partition);
    unhosted_.insert(partition.id);
  }
}

void Zones::bring_to_life(Partition& partition, Fence fence) {
  partition.birth->fence = fence;
  host(partition, *std::exchange(partition.birth, std::nullopt));
}

LaunchZone Zones::launch_order(const Partition& partition) const {
  return {.partition = static_cast<const PartitionRow&>(partition),
          .world_flags = world_flags_,
          .clock = clock_};
}

void Zones::host(Partition& partition, LaunchZone order) {
  home_->post(std::move(order));
  partition.hosted = true;
  unread_.erase(partition.id);
  unhosted_.erase(partition.id);
  with_mail_.push_back(partition.id);
  for (auto& input : partition.outbox) {
    if (auto* heard = std::get_if<Notices>(&input)) {
      age_removals(*heard, home_->self().now());
      heard->held_since.reset();
    }
  }
}

void Zones::post_outbox(Partition& partition) {
  home_->post(ZoneMail{.partition = partition.id, .inputs = std::exchange(partition.outbox, {})});
}

}  // namespace populace
