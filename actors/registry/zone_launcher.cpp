#include "actors/registry/zone_launcher.hpp"

#include <utility>

#include "actors/zone.hpp"

namespace populace {

void ZoneLauncher::launch_new(LaunchZone order) {
  if (!home_->in_cluster()) {
    launch_here(std::move(order), {});
    return;
  }
  const auto id = order.partition.id;
  home_->send_to_hub(PlaceZone{.partition = id, .place = order.partition.place});
  unclaimed_new_.emplace(id, std::move(order));
}

void ZoneLauncher::relaunch(LaunchZone order, PartitionRows rows) {
  if (home_->in_cluster()) {
    launch_on_node(std::move(order));
    return;
  }
  auto& route = *mailer_->find(order.partition.id);
  home_->flush();  // what the actor does as it starts must be committed after its cause
  launch_here(std::move(order), std::move(rows));
  mailer_->resume(route);
}

void ZoneLauncher::wake(const PartitionRow& partition, Fence handed) {
  if (home_->in_cluster()) {
    home_->send_to_hub(
        PlaceZone{.partition = partition.id, .place = partition.place, .handed = handed});
  } else {
    home_->self().send(home_->committer(), Load{.partition = partition.id});
  }
}

void ZoneLauncher::find_node_for(const PartitionRow& stored) {
  unread_.insert(stored.id);
  without_node_.insert(stored.id);
  home_->send_to_hub(PlaceZone{.partition = stored.id, .place = stored.place});
}

bool ZoneLauncher::launch_if_new(PartitionId partition, Fence fence) {
  auto waiting = unclaimed_new_.extract(partition);
  if (!waiting) {
    return false;
  }
  waiting.mapped().fence = fence;
  launch_on_node(std::move(waiting.mapped()));
  return true;
}

void ZoneLauncher::stop(PartitionId partition) {
  if (auto* route = mailer_->find(partition); route != nullptr && mailer_->stop_on_node(*route)) {
    without_node_.insert(partition);
  }
}

void ZoneLauncher::launch_here(LaunchZone order, PartitionRows rows) {
  auto& route = *mailer_->find(order.partition.id);
  const auto& self = home_->self();
  route.ending_actor = {};
  route.actor = Child{spawn_zone(self.system(), self.environment(),
                                 {.committer = home_->committer(),
                                  .ticker = home_->ticker(),
                                  .partition = std::move(order.partition),
                                  .rows = std::move(rows),
                                  .assignments = std::move(order.assignments),
                                  .attachment = order.attachment,
                                  .world_flags = std::move(order.world_flags),
                                  .clock = order.clock})};
  self.watch(*route.actor);
}

void ZoneLauncher::launch_on_node(LaunchZone order) {
  const auto id = order.partition.id;
  home_->send_to_hub(std::move(order));
  unread_.erase(id);
  without_node_.erase(id);
  mailer_->resume_on_node(*mailer_->find(id));
}

}  // namespace populace
