#include "actors/registry/zones.hpp"

#include <fmt/format.h>
#include <populace/limits.hpp>
#include <utility>

#include "actors/zone.hpp"

namespace populace {
namespace {

constexpr std::int64_t slots_of_a_wave = 8192;

Seed instance_name(const InstanceRef& place) {
  return Seed{number(place.instance)}.with("instance").with(place.zone);
}

}  // namespace

Zones::Zones(Home& home, Links& links, const PlayerPositions& players, PartitionRows& rows,
             GameClock clock)
    : home_{&home}, links_{&links}, players_{&players}, clock_{clock} {
  for (const auto& row : rows.all<PartitionRow>()) {
    auto& partition = add(row);
    if (!row.closing) {
      open_.emplace(row.place, &partition);
    }
  }
  FlagSet flags;
  for (const auto& row : rows.all<FlagRow>()) {
    if (!row.player) {
      flags.insert(row.flag);
    }
  }
  world_flags_ = std::make_shared<const FlagSet>(std::move(flags));
}

Partition* Zones::find(PartitionId id) {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : found->second;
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
  const auto attachment = links_->attachment_of(place.zone);
  const PartitionRow row{
      .id = home_->next(&CountersRow::partition),
      .place = place,
      .seed = place.instance == InstanceId{} ? 0 : home_->seed_for(instance_name(place)),
      .incarnation = links_->incarnation_of(place.zone)};
  auto& partition = add(row);
  open_.emplace(place, &partition);
  save(partition);
  if (home_->in_cluster()) {
    partition.birth = launch_order(partition);
    partition.birth->attachment = attachment;
    home_->post(PlaceZone{.partition = row.id, .place = place});
  } else {
    launch(partition, {.attachment = attachment});
  }
  send_players(partition);
  return partition;
}

void Zones::close(Partition& partition) {
  partition.closing = true;
  open_.erase(partition.place);
  if (partition.place.instance != InstanceId{}) {
    home_->count_ended_run(instance_name(partition.place));
  }
  save(partition);
  send(partition, Close{});
}

void Zones::forget(PartitionId closed) {
  home_->erase(PartitionRow{.id = closed});
  by_id_.erase(closed);
  partitions_.erase(closed);
  unhosted_.erase(closed);
}

void Zones::restart(Partition& partition, PartitionRows rows, std::vector<Assign> assignments,
                    Fence fence) {
  if (home_->in_cluster()) {
    auto order = launch_order(partition);
    order.fence = fence;
    order.assignments = std::move(assignments);
    host(partition, std::move(order));
  } else {
    // What it does as it starts follows from the home partition as it is now.
    home_->flush();
    launch(partition, {.rows = std::move(rows), .assignments = std::move(assignments)});
    with_mail_.push_back(partition.id);
  }
  if (partition.closing) {
    send(partition, Close{});
  } else {
    send_players(partition);
    close_if_empty(partition);
  }
}

void Zones::send(Partition& partition, ZoneInput input) {
  if (const auto* request = request_in(input)) {
    home_->callers().entrust(*request, partition.id);
  }
  partition.urgent = true;
  if (std::exchange(partition.in_line, false) || partition.outbox.empty()) {
    with_mail_.push_back(partition.id);
  }
  partition.outbox.push_back(std::move(input));
}

void Zones::send_in_turn(Partition& partition, ZoneInput input, std::int64_t slots) {
  if (partition.outbox.empty()) {
    with_mail_.push_back(partition.id);
  }
  partition.slots_in_outbox += slots;
  partition.outbox.push_back(std::move(input));
}

void Zones::next_wave() {
  for (std::int64_t slots = 0; !line_.empty() && slots < slots_of_a_wave; line_.pop_front()) {
    auto* partition = find(line_.front());
    if (partition != nullptr && std::exchange(partition->in_line, false)) {
      slots += partition->slots_in_outbox;
      with_mail_.push_back(partition->id);
    }
  }
}

void Zones::send_notice(Partition& partition, Notice notice, const Request& request) {
  auto* last = partition.outbox.empty() ? nullptr : std::get_if<Notices>(&partition.outbox.back());
  const auto held_since =
      home_->in_cluster() && !partition.hosted ? std::optional{home_->self().now()} : std::nullopt;
  if (last != nullptr && !last->request && !request && last->held_since == held_since) {
    last->notices.push_back(std::move(notice));
  } else {
    send(partition,
         Notices{.notices = {std::move(notice)}, .request = request, .held_since = held_since});
  }
}

void Zones::send_barrier(Partition& partition, const Request& request) {
  if (partition.in_line && partition.actor) {
    // What waits in line follows from what is committed, so it need not be hurried.
    home_->callers().entrust(request, partition.id);
    home_->self().send(*partition.actor, ToZone{.inputs = {Barrier{.request = request}}});
  } else {
    send(partition, Barrier{.request = request});
  }
}

void Zones::flush() {
  std::int64_t slots_in_wave = 0;
  for (const auto id : with_mail_) {
    auto* partition = find(id);
    if (partition == nullptr || partition->outbox.empty()) {
      continue;
    }
    if (partition->actor && !partition->urgent && slots_in_wave >= slots_of_a_wave) {
      partition->in_line = true;
      line_.push_back(id);
    } else if (partition->actor) {
      slots_in_wave += std::exchange(partition->slots_in_outbox, 0);
      partition->urgent = false;
      home_->self().send(*partition->actor, ToZone{.inputs = std::exchange(partition->outbox, {})});
    } else if (partition->hosted) {
      post_outbox(*partition);
    }
  }
  with_mail_.clear();
  home_->flush();
}

void Zones::set_world_flag(const std::string& flag, bool value) {
  if (!put_flag(world_flags_, flag, value)) {
    return;
  }
  const Row row = FlagRow{.flag = flag};
  value ? home_->put(row) : home_->erase(row);
  for (auto& [id, partition] : partitions_) {
    send(partition, WorldFlagChanged{.flags = world_flags_, .changed = flag});
  }
}

void Zones::set_clock(const GameClock& clock) {
  if (std::exchange(clock_, clock) != clock) {
    for (auto& [id, partition] : partitions_) {
      send(partition, clock);
    }
  }
}

Partition& Zones::add(const PartitionRow& row) {
  return *(by_id_[row.id] = &partitions_.emplace(row.id, Partition{row}).first->second);
}

void Zones::send_players(Partition& partition) {
  if (const auto* occupants = players_->in(partition.place)) {
    for (const auto& [player, onlooker] : occupants->players) {
      send(partition, PlayerNews{.player = player, .onlooker = onlooker});
    }
  }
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

void Zones::launch(Partition& partition, ZoneStart start) {
  start.committer = home_->committer();
  start.ticker = home_->ticker();
  start.partition = static_cast<const PartitionRow&>(partition);
  start.world_flags = world_flags_;
  start.clock = clock_;
  const auto& self = home_->self();
  partition.actor = Child{spawn_zone(self.system(), self.environment(), std::move(start))};
  self.watch(*partition.actor);
}

}  // namespace populace
