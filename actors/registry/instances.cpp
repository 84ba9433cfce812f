#include "actors/registry/instances.hpp"

#include <algorithm>

namespace populace {

Instances::Instances(Parts parts, PartitionRows& rows) : parts_{parts} {
  for (const auto& row : rows.all<PartitionRow>()) {
    if (row.kept_until) {
      kept_.emplace(row.place, row);
      expiries_.emplace(*row.kept_until, row.place);
    }
  }
}

Handled Instances::on(const ActivateInstance& command, const Request& /*request*/) {
  const auto done = activate({command.zone, command.instance});
  return done ? Outcome{} : done.error();
}

Handled Instances::on(const DeactivateInstance& command, const Request& /*request*/) {
  const InstanceRef place{command.zone, command.instance};
  const auto now = parts_.home->self().now();
  expire(now);
  if (command.keep_seconds) {
    keep(place, now + to_delay(*command.keep_seconds));
  } else {
    forget(place);
  }
  return std::monostate{};
}

Expected<void> Instances::activate(const InstanceRef& place) {
  auto& zones = *parts_.zones;
  auto& owners = *parts_.owners;
  if (zones.check_active(place)) {
    return {};
  }
  expire(parts_.home->self().now());
  return owners.check_room(owners.directory().slots_per_instance(place.zone)).map([&] {
    owners.count_instance(place.zone, 1);
    if (auto* kept = take_kept(place)) {
      zones.set_active(*kept, true);
      zones.save(*kept);
      // An actor that is still suspended has missed updates, so it too makes way for a new one.
      parts_.router->zones().put_to_sleep(*kept->route);
      return;
    }
    auto& instance = zones.open(place);
    for (auto& assignment : owners.assignments_for(instance)) {
      zones.send(instance, std::move(assignment));
    }
  });
}

void Instances::forget(const InstanceRef& place) {
  auto* partition = parts_.zones->find(place);
  if (partition != nullptr) {
    parts_.owners->count_instance(place.zone, -1);
  } else if (partition = take_kept(place); partition == nullptr) {
    return;
  }
  parts_.owners->forget_all_in(place);
  parts_.zones->close(*partition);
  parts_.players->evict_from(place);
}

bool Instances::exists(const InstanceRef& place) const {
  return parts_.zones->check_active(place) || kept_.contains(place);
}

void Instances::suspend_if_kept(Partition& partition) const {
  if (partition.kept_until && !std::exchange(partition.suspended, true)) {
    parts_.zones->send(partition, Suspend{});
  }
}

void Instances::note_drained(Partition& partition) const {
  partition.drained = true;
  if (!partition.closing) {
    parts_.router->zones().put_to_sleep(*partition.route);
  }
}

void Instances::note_asleep(Partition& partition) {
  const auto needs_actor = [](const ZoneInput& input) { return request_in(input) != nullptr; };
  if (!partition.kept_until || !partition.drained ||
      std::ranges::any_of(partition.route->outbox, needs_actor)) {
    parts_.launcher->wake(partition, partition.fence);
    return;
  }
  partition.asleep = partition.fence;
  parts_.zones->save(partition);
  kept_.at(partition.place) = static_cast<const PartitionRow&>(partition);
  parts_.zones->remove(PartitionId{partition.id});
}

std::optional<Time> Instances::next_expiry() const {
  return expiries_.empty() ? std::nullopt : std::optional{expiries_.begin()->first};
}

void Instances::expire(Time now) {
  while (!expiries_.empty() && expiries_.begin()->first <= now) {
    forget(InstanceRef{expiries_.begin()->second});
  }
}

void Instances::keep(const InstanceRef& place, Time until) {
  auto& zones = *parts_.zones;
  if (auto* active = zones.find(place)) {
    parts_.owners->count_instance(place.zone, -1);
    parts_.owners->forget_sets_in(place);
    parts_.launcher->cancel_launch(active->id);
    zones.set_active(*active, false);
    parts_.players->evict_from(place);
    kept_.emplace(place, static_cast<const PartitionRow&>(*active));
  }
  const auto kept = kept_.find(place);
  if (kept == kept_.end()) {
    return;
  }
  auto& row = kept->second;
  expiries_.erase({row.kept_until.value_or(until), place});
  expiries_.emplace(until, place);
  row.kept_until = until;
  if (auto* awake = zones.find(row.id)) {
    awake->kept_until = until;
    zones.save(*awake);
    suspend_if_kept(*awake);
  } else {
    parts_.home->put(row);
  }
}

Partition* Instances::take_kept(const InstanceRef& place) {
  auto kept = kept_.extract(place);
  if (!kept) {
    return nullptr;
  }
  auto& row = kept.mapped();
  expiries_.erase({*row.kept_until, place});
  if (const auto handed = std::exchange(row.asleep, std::nullopt)) {
    row.incarnation = parts_.router->worlds().incarnation_of(place.zone);
    parts_.zones->add(row).drained = true;
    parts_.launcher->wake(row, *handed);
  }
  auto* partition = parts_.zones->find(row.id);
  partition->kept_until.reset();
  return partition;
}

}  // namespace populace
