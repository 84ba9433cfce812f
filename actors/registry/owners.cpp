#include "actors/registry/owners.hpp"

#include <boost/describe/enum_to_string.hpp>
#include <fmt/format.h>
#include <utility>

namespace populace {
namespace {

constexpr Dismissal on_spawner_removal{.despawn = DespawnReason::spawner_removed};

Seed stream_name(const OwnerEntry& entry) {
  const auto& definition = entry.definition();
  return definition.name.empty() ? Seed{number(entry.id)}
                                 : Seed{number(definition.instance)}.with(definition.name);
}

/// For a template that is its zone, whose partition shows when the world has restarted.
InstanceRef place_of(const OwnerEntry& entry) {
  return {.zone = entry.definition().zone, .instance = entry.definition().instance};
}

}  // namespace

std::string describe(std::string_view what, const SpawnerRef& reference) {
  const auto* id = std::get_if<SpawnerId>(&reference);
  return id != nullptr ? fmt::format("{} {}", what, number(*id))
                       : fmt::format("{} {:?}", what, std::get<std::string>(reference));
}

Error name_taken_by(const OwnerEntry& holder) {
  const auto* type =
      holder.is_spawner() ? "spawner" : boost::describe::enum_to_string(holder.type(), "");
  return {.code = ErrorCode::name_taken,
          .message = fmt::format("the name {:?} is taken by {}", holder.definition().name,
                                 describe(type, holder.id))};
}

Owners::Owners(HomePartition& home, Zones& zones, const Caps& caps, PartitionRows& rows)
    : home_{&home}, zones_{&zones}, caps_{&caps}, controls_{home, rows}, history_{home, rows} {
  for (const auto& [id, partition] : zones.all()) {
    if (!partition.route->closing && partition.place.instance != InstanceId{}) {
      directory_.count_instance(partition.place.zone, 1);
    }
  }
  for (const auto& row : rows.all<OwnerRow>()) {
    retain(directory_.put({row.record, blueprint_of(*row.plan)}));
  }
}

SpawnerId Owners::put(Plan plan, Origin origin) {
  const auto* known = directory_.same_name_as(plan.definition);
  if (known == nullptr) {
    return add(std::move(plan), origin).id;
  }
  auto entry = *known;
  entry.origin = std::max(entry.origin, origin);
  const auto id = entry.id;
  const auto& old = entry.definition();
  if (old.zone != plan.definition.zone ||
      old.instance_template != plan.definition.instance_template) {
    controls_.forget_instance_pauses(id);
    history_.forget_instances(id);
    start_new_life(std::move(entry), std::move(plan));
  } else if (static_cast<const Plan&>(*entry.blueprint) != plan) {
    controls_.note_update(old, plan.definition, home_->self().now());
    entry.blueprint = blueprint_of(std::move(plan));
    assign(save(std::move(entry)));
  } else if (entry.origin != known->origin) {
    save(std::move(entry));
  }
  return id;
}

const OwnerEntry& Owners::add(Plan plan, Origin origin, bool live) {
  const auto id = home_->next(&CountersRow::owner);
  start_new_life({{.id = id, .origin = origin}}, std::move(plan), live);
  return *directory_.find(id);
}

void Owners::start_new_life(OwnerEntry entry, Plan plan, bool live) {
  end_life(entry, on_spawner_removal);
  entry.blueprint = blueprint_of(std::move(plan));
  entry.life = live ? home_->next(&CountersRow::life) : LifeId{};
  entry.seed = home_->seed_for(stream_name(entry));
  entry.fall.reset();
  assign(save(std::move(entry)));
}

void Owners::remove(const OwnerEntry& entry) {
  end_life(entry, on_spawner_removal);
  erase(entry);
}

void Owners::cancel_set(OwnerEntry entry, Dismissal dismissal, const Request& request) {
  entry.cancelled = dismissal;
  end_life(entry, dismissal, request);
  save(std::move(entry));
}

void Owners::forget_ended_set(LifeId life) {
  if (const auto* entry = directory_.find_life(life)) {
    if (!entry->cancelled && !entry->definition().name.empty()) {
      home_->count_ended_run(stream_name(*entry));
    }
    erase(*entry);
  }
}

const OwnerEntry& Owners::save(OwnerEntry entry) {
  home_->put(OwnerRow{.record = static_cast<const OwnerRecord&>(entry), .plan = entry.blueprint});
  retain(entry);
  if (const auto old = directory_.entries().find(entry.id); old != directory_.entries().end()) {
    release(old->second);
  }
  return directory_.put(std::move(entry));
}

void Owners::forget_sets_in(const InstanceRef& place) {
  for (const auto id : directory_.owners_in(place)) {
    if (const auto& entry = directory_.entries().at(id); entry.type() == OwnerType::set) {
      erase(entry);
    }
  }
}

void Owners::forget_all_in(const InstanceRef& place) {
  for (const auto id : directory_.owners_in(place)) {
    if (const auto& entry = directory_.entries().at(id); entry.definition().instance_template) {
      controls_.forget_pause(id, place.instance);
      history_.forget(id, place.instance);
    } else {
      erase(entry);
    }
  }
}

std::vector<Assign> Owners::assignments_for(const Partition& partition) const {
  std::vector<Assign> assignments;
  for (const auto id : directory_.owners_in(partition.place)) {
    if (const auto& entry = directory_.entries().at(id);
        entry.life != LifeId{} && !partition.closing) {
      assignments.push_back(assignment_of(entry, partition));
    }
  }
  return assignments;
}

void Owners::repeat_cancels(Partition& partition) {
  for (const auto id : directory_.owners_in(partition.place)) {
    if (const auto& entry = directory_.entries().at(id); entry.cancelled) {
      zones_->send(partition, End{.life = entry.life, .dismissal = *entry.cancelled});
    }
  }
}

std::int64_t Owners::free_slots() const {
  return home_->settings().options.max_entities - directory_.slots();
}

Expected<void> Owners::check_room(std::int64_t more_slots) const {
  const auto free = std::max<std::int64_t>(free_slots() - reserved_for_jobs_, 0);
  if (more_slots <= free) {
    return {};
  }
  return failure(ErrorCode::limit_exceeded,
                 fmt::format("this needs {} more slots, but max_entities ({}) leaves {}",
                             more_slots, home_->settings().options.max_entities, free));
}

BlueprintPtr Owners::blueprint_of(Plan plan) const {
  return std::make_shared<const Blueprint>(std::move(plan), home_->settings().calendar);
}

std::vector<Partition*> Owners::partitions_of(const OwnerEntry& entry) {
  const auto& definition = entry.definition();
  if (definition.instance_template) {
    return zones_->instances_of(definition.zone);
  }
  auto* partition = zones_->find(place_of(entry));
  return partition != nullptr ? std::vector{partition} : std::vector<Partition*>{};
}

Assign Owners::assignment_of(const OwnerEntry& entry, const Partition& partition) const {
  const auto& subscription = *entry.blueprint->subscription;
  Assign assignment{.owner = entry.id,
                    .life = entry.life,
                    .blueprint = entry.blueprint,
                    .seed = entry.seed,
                    .cap_max = caps_->max_of(subscription.cap),
                    .controls = controls_.of(entry, partition.place.instance)};
  for (const auto& flag : subscription.counted_flags) {
    assignment.rises[flag] = zones_->world_flags().last_rise(flag);
  }
  return assignment;
}

void Owners::retain(const OwnerEntry& entry) {
  zones_->retain(place_of(entry));
  for (const auto& flag : entry.blueprint->subscription->counted_flags) {
    zones_->world_flags().retain_rises(flag);
  }
  history_.fit(entry);
}

void Owners::release(const OwnerEntry& entry) {
  zones_->release(place_of(entry));
  for (const auto& flag : entry.blueprint->subscription->counted_flags) {
    zones_->world_flags().release_rises(flag);
  }
}

void Owners::assign(const OwnerEntry& entry) {
  for (auto* partition : partitions_of(entry)) {
    if (entry.life != LifeId{}) {
      zones_->send_throttled(*partition, assignment_of(entry, *partition),
                             entry.definition().count);
    }
  }
}

void Owners::end_life(const OwnerEntry& entry, Dismissal dismissal, const Request& request) {
  if (entry.life == LifeId{}) {
    return;
  }
  if (!entry.definition().name.empty() && entry.blueprint->as<GroupRole>() == nullptr) {
    home_->count_ended_run(stream_name(entry));
  }
  for (auto* partition : partitions_of(entry)) {
    zones_->send(*partition, End{.request = request, .life = entry.life, .dismissal = dismissal});
  }
  if (entry.is_encounter()) {
    cancel_waves(entry);
  }
}

void Owners::cancel_waves(const OwnerEntry& encounter) {
  for (const auto* partition : partitions_of(encounter)) {
    for (const auto id : directory_.owners_in(partition->place)) {
      const auto* set = directory_.find(id);
      if (set != nullptr && set->wave() != nullptr && set->wave()->encounter == encounter.life) {
        cancel_set(*set, on_spawner_removal);
      }
    }
  }
}

void Owners::erase(const OwnerEntry& entry) {
  home_->erase(OwnerRow{.record = {.id = entry.id}});
  release(entry);
  controls_.set_pause(entry.id, InstanceId{}, Pause::none);
  history_.forget(entry.id);
  directory_.erase(entry.id);
}

}  // namespace populace
