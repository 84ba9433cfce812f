// The commands for spawners and sets.

#include <boost/describe/enum_to_string.hpp>
#include <fmt/format.h>
#include <utility>

#include "actors/registry/owners.hpp"

namespace populace {

std::string describe(std::string_view what, const SpawnerRef& reference) {
  const auto* id = std::get_if<SpawnerId>(&reference);
  return id != nullptr ? fmt::format("{} {}", what, number(*id))
                       : fmt::format("{} {:?}", what, std::get<std::string>(reference));
}

Error name_taken_by(const OwnerEntry& namesake) {
  const auto* type =
      namesake.is_spawner() ? "spawner" : boost::describe::enum_to_string(namesake.type(), "");
  return {.code = ErrorCode::name_taken,
          .message = fmt::format("the name {:?} is taken by {}", namesake.definition().name,
                                 describe(type, namesake.id))};
}

Handled Owners::on(AddSpawner& command, const Request& /*request*/) {
  auto& definition = command.definition;
  const auto* known = directory_.namesake_of(definition);
  if (known != nullptr && !known->is_spawner()) {
    return name_taken_by(*known);
  }
  const auto freed = known != nullptr ? directory_.slots_of(known->definition()) : 0;
  return to_outcome(
      zones_->check_active({definition.zone, definition.instance})
          .and_then([&] { return check_room(directory_.slots_of(definition) - freed); })
          .map([&] { return put_spawner(std::move(definition), Origin::run_time); }));
}

Handled Owners::on(const RemoveSpawner& command, const Request& /*request*/) {
  const auto* entry = directory_.find(command.spawner, {command.zone, command.instance});
  if (entry == nullptr || !entry->is_spawner()) {
    return false;
  }
  remove(*entry);
  return true;
}

Handled Owners::on(const ResetSpawner& command, const Request& request) {
  const auto* entry = directory_.find(command.spawner, {command.zone, command.instance});
  if (entry == nullptr || !entry->is_spawner()) {
    return false;
  }
  const auto partition = partition_for(*entry, command.instance);
  if (!partition) {
    return false;
  }
  zones_->send(**partition, Reset{.request = request, .life = entry->life});
  return std::nullopt;
}

Handled Owners::on(const Explain& command, const Request& request) {
  const auto* entry = directory_.find(command.spawner, {command.zone, command.instance});
  if (entry != nullptr && !entry->is_spawner()) {
    const auto* cause =
        entry->is_boss() ? " is a boss; ask get_boss" : " is a set, which has no conditions";
    return Error{.code = ErrorCode::not_found,
                 .message = describe("spawner", command.spawner) + cause};
  }
  if (entry == nullptr) {
    return Error{.code = ErrorCode::not_found,
                 .message = "there is no " + describe("spawner", command.spawner)};
  }
  if (entry->definition().instance_template && command.instance == InstanceId{}) {
    return Explanation{.loaded = false,
                       .reasons = {"It is a template, which spawns only in instances."}};
  }
  const auto partition = partition_for(*entry, command.instance);
  if (!partition) {
    return partition.error();
  }
  zones_->send(**partition, Inquire{.request = request, .life = entry->life});
  return std::nullopt;
}

Handled Owners::on(StartSpawnSet& command, const Request& /*request*/) {
  auto plan = Plan::for_set(std::move(command.definition));
  if (const auto* namesake = directory_.namesake_of(plan.definition)) {
    return name_taken_by(*namesake);
  }
  return to_outcome(zones_->check_active({plan.definition.zone, plan.definition.instance})
                        .and_then([&] { return check_room(plan.definition.count); })
                        .map([&] { return add(std::move(plan), Origin::run_time).id; }));
}

Handled Owners::on(const CancelSpawnSet& command, const Request& request) {
  const auto* found = directory_.find(command.set, {command.zone, command.instance});
  if (found == nullptr || found->type() != OwnerType::set) {
    return false;
  }
  auto entry = *found;
  entry.cancelled = command.despawn ? Fate{.despawn = DespawnReason::spawner_removed} : Fate{};
  // The set itself answers: it may have cleared a moment ago.
  end_life(entry, *entry.cancelled, request);
  save(std::move(entry));
  return std::nullopt;
}

Expected<Partition*> Owners::partition_for(const OwnerEntry& entry, InstanceId instance) {
  const auto& definition = entry.definition();
  const bool elsewhere = definition.instance_template
                             ? instance == InstanceId{}
                             : instance != InstanceId{} && instance != definition.instance;
  if (elsewhere) {
    return failure(ErrorCode::not_found,
                   fmt::format("{} does not spawn in instance {}", describe("spawner", entry.id),
                               number(instance)));
  }
  const InstanceRef place{definition.zone,
                          definition.instance_template ? instance : definition.instance};
  return zones_->check_active(place).map([&] { return zones_->find(place); });
}

}  // namespace populace
