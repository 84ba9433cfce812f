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

Assign assignment_of(const OwnerEntry& entry) {
  return {.owner = entry.id, .life = entry.life, .blueprint = entry.blueprint, .seed = entry.seed};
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

Owners::Owners(HomePartition& home, Zones& zones, PartitionRows& rows)
    : home_{&home}, zones_{&zones} {
  for (const auto& [id, partition] : zones.all()) {
    if (!partition.closing && partition.place.instance != InstanceId{}) {
      directory_.count_instance(partition.place.zone, 1);
    }
  }
  for (const auto& row : rows.all<OwnerRow>()) {
    zones.retain(place_of(directory_.put({row.record, blueprint_of(*row.plan)})));
  }
}

SpawnerId Owners::put_spawner(SpawnerDefinition definition, Origin origin) {
  const auto* known = directory_.same_name_as(definition);
  if (known == nullptr) {
    return add({.definition = std::move(definition)}, origin).id;
  }
  auto entry = *known;
  entry.origin = std::max(entry.origin, origin);
  const auto id = entry.id;
  const auto& old = entry.definition();
  if (old.zone != definition.zone || old.instance_template != definition.instance_template) {
    start_new_life(std::move(entry), {.definition = std::move(definition)});
  } else if (old != definition) {
    entry.blueprint = blueprint_of({.definition = std::move(definition)});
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
  zones_->retain(place_of(entry));
  if (const auto old = directory_.entries().find(entry.id); old != directory_.entries().end()) {
    zones_->release(place_of(old->second));
  }
  return directory_.put(std::move(entry));
}

Expected<void> Owners::activate(const InstanceRef& place) {
  if (zones_->find(place) != nullptr || place.instance == InstanceId{}) {
    return {};
  }
  return check_room(directory_.slots_per_instance(place.zone)).map([&] {
    auto& instance = zones_->open(place);
    directory_.count_instance(place.zone, 1);
    for (auto& assignment : assignments_for(instance)) {
      zones_->send(instance, std::move(assignment));
    }
  });
}

void Owners::deactivate(Partition& instance) {
  for (const auto id : directory_.owners_in(instance.place)) {
    if (const auto& entry = directory_.entries().at(id); !entry.definition().instance_template) {
      erase(entry);
    }
  }
  directory_.count_instance(instance.place.zone, -1);
  zones_->close(instance);
}

std::vector<Assign> Owners::assignments_for(const Partition& partition) const {
  std::vector<Assign> assignments;
  for (const auto id : directory_.owners_in(partition.place)) {
    if (const auto& entry = directory_.entries().at(id);
        entry.life != LifeId{} && !partition.closing) {
      assignments.push_back(assignment_of(entry));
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
  return definition.instance_template ? zones_->instances_of(definition.zone)
                                      : std::vector{zones_->find(place_of(entry))};
}

void Owners::assign(const OwnerEntry& entry) {
  for (auto* partition : partitions_of(entry)) {
    if (entry.life != LifeId{}) {
      zones_->send_throttled(*partition, assignment_of(entry), entry.definition().count);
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
}

void Owners::erase(const OwnerEntry& entry) {
  home_->erase(OwnerRow{.record = {.id = entry.id}});
  zones_->release(place_of(entry));
  directory_.erase(entry.id);
}

}  // namespace populace
