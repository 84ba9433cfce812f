#include "actors/registry/zones.hpp"

#include <fmt/format.h>
#include <populace/limits.hpp>
#include <utility>

namespace populace {
namespace {

Seed instance_name(const InstanceRef& place) {
  return Seed{number(place.instance)}.with("instance").with(place.zone);
}

}  // namespace

Zones::Zones(HomePartition& home, Router& router, ZoneLauncher& launcher,
             const PlayerPositions& players, WorldFlags& flags, PartitionRows& rows,
             GameClock clock)
    : home_{&home},
      router_{&router},
      launcher_{&launcher},
      player_feed_{home, players,
                   [this](PartitionId id, ZoneInput input) {
                     router_->zones().send(*find(id)->route, std::move(input));
                   }},
      flags_{&flags},
      clock_{clock} {
  for (const auto& row : rows.all<PartitionRow>()) {
    if (!row.asleep) {
      auto& partition = add(row);
      if (!row.closing && !row.kept_until) {
        set_active(partition, true);
      }
    }
  }
}

Partition* Zones::find(PartitionId id) {
  const auto found = partitions_.find(id);
  return found == partitions_.end() ? nullptr : &found->second;
}

Partition* Zones::find(const InstanceRef& place) {
  const auto found = open_.find(place);
  return found == open_.end() ? nullptr : found->second;
}

Expected<void> Zones::check_active(const InstanceRef& place) const {
  if (place.instance == InstanceId{} || open_.contains(place)) {
    return {};
  }
  return failure(ErrorCode::inactive_instance,
                 fmt::format("instance {} of zone {:?} is not active", number(place.instance),
                             place.zone.substr(0, limits::name_bytes)));
}

std::vector<Partition*> Zones::instances_of(const std::string& zone) {
  std::vector<Partition*> instances;
  for (auto next = open_.upper_bound({.zone = zone});
       next != open_.end() && next->first.zone == zone; ++next) {
    instances.push_back(next->second);
  }
  return instances;
}

void Zones::retain(const InstanceRef& place) {
  if (place.instance == InstanceId{}) {
    auto* known = find(place);
    auto& partition = known != nullptr ? *known : open(place);
    ++partition.users;
    ++partition.empty_check;
  }
}

void Zones::release(const InstanceRef& place) {
  if (place.instance == InstanceId{}) {
    auto& partition = *find(place);
    --partition.users;
    close_if_empty(partition);
  }
}

Partition& Zones::open(const InstanceRef& place) {
  const PartitionRow row{
      .id = home_->next(&CountersRow::partition),
      .place = place,
      .seed = place.instance == InstanceId{} ? 0 : home_->seed_for(instance_name(place)),
      .incarnation = router_->worlds().incarnation_of(place.zone)};
  auto& partition = add(row);
  set_active(partition, true);
  save(partition);
  auto order = launch_order(partition);
  order.attachment = router_->worlds().attachment_of(place.zone);
  launcher_->launch_new(std::move(order));
  player_feed_.start(partition);
  return partition;
}

void Zones::close(Partition& partition) {
  partition.closing = true;
  set_active(partition, false);
  if (partition.place.instance != InstanceId{}) {
    home_->count_ended_run(instance_name(partition.place));
  }
  save(partition);
  send(partition, Close{});
}

void Zones::set_active(Partition& partition, bool active) {
  partition.route->closing = !active;
  if (active) {
    open_.emplace(partition.place, &partition);
  } else {
    open_.erase(partition.place);
    player_feed_.stop(partition.id);
  }
}

Partition& Zones::add(const PartitionRow& row) {
  return partitions_[row.id] = {row, &router_->zones().add(row)};
}

void Zones::remove(PartitionId partition) {
  partitions_.erase(partition);
  launcher_->forget(partition);
  router_->forget(partition);
}

void Zones::restart(Partition& partition, PartitionRows rows, std::vector<Assign> assignments) {
  auto order = launch_order(partition);
  order.assignments = std::move(assignments);
  if (std::exchange(partition.drained, false) && !partition.kept_until) {
    order.attachment = router_->worlds().attachment_of(partition.place.zone);
  }
  partition.suspended = false;
  launcher_->relaunch(std::move(order), std::move(rows));
  if (partition.closing) {
    send(partition, Close{});
  } else {
    player_feed_.start(partition);
    close_if_empty(partition);
  }
}

void Zones::send(const Partition& partition, ZoneInput input) {
  if (const auto* request = request_in(input); request != nullptr && *request) {
    player_feed_.release(partition.id);  // its answer must allow for every earlier move
  }
  router_->zones().send(*partition.route, std::move(input));
}

void Zones::broadcast(const ZoneInput& input) {
  for (auto& [id, partition] : partitions_) {
    send(partition, input);
  }
}

void Zones::set_world_flag(const std::string& flag, FlagValue value) {
  if (flags_->put(flag, value)) {
    broadcast(WorldFlagChanged{
        .flags = flags_->snapshot(), .changed = flag, .rise = flags_->last_rise(flag)});
  }
}

void Zones::set_clock(const GameClock& clock) {
  if (std::exchange(clock_, clock) != clock) {
    broadcast(clock);
  }
}

LaunchZone Zones::launch_order(const Partition& partition) const {
  return {.fence = partition.fence,
          .partition = static_cast<const PartitionRow&>(partition),
          .world_flags = flags_->snapshot(),
          .clock = clock_};
}

void Zones::close_if_empty(Partition& partition) {
  if (partition.users > 0 || partition.place.instance != InstanceId{}) {
    return;
  }
  // Only its actor knows of its flags, and of owners that are still despawning their entities.
  const auto then = [this, id = partition.id,
                     check = ++partition.empty_check](const Outcome& empty) {
    auto* zone = find(id);
    if (zone != nullptr && zone->empty_check == check && empty == Outcome{true}) {
      close(*zone);
    }
  };
  send(partition, AwaitEmpty{.request = home_->callers().ask(then)});
}

}  // namespace populace
