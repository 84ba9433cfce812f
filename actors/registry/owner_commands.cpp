#include "actors/registry/owner_commands.hpp"

#include <fmt/format.h>
#include <utility>

namespace populace {

Handled OwnerCommands::on(AddSpawner& command, const Request& /*request*/) {
  auto& definition = command.definition;
  const auto* known = owners_->directory().same_name_as(definition);
  if (known != nullptr && !known->is_spawner()) {
    return name_taken_by(*known);
  }
  const auto freed = known != nullptr ? owners_->directory().slots_of(known->definition()) : 0;
  return to_outcome(
      zones_->check_active({definition.zone, definition.instance})
          .and_then([&] {
            return owners_->check_room(owners_->directory().slots_of(definition) - freed);
          })
          .map([&] { return owners_->put_spawner(std::move(definition), Origin::run_time); }));
}

Handled OwnerCommands::on(const RemoveSpawner& command, const Request& /*request*/) {
  const auto* entry = owners_->directory().find(command.spawner, {command.zone, command.instance});
  if (entry == nullptr || !entry->is_spawner()) {
    return false;
  }
  owners_->remove(*entry);
  return true;
}

Handled OwnerCommands::on(const ResetSpawner& command, const Request& request) {
  const auto* entry = owners_->directory().find(command.spawner, {command.zone, command.instance});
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

Handled OwnerCommands::on(const Explain& command, const Request& request) {
  const auto* entry = owners_->directory().find(command.spawner, {command.zone, command.instance});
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

Handled OwnerCommands::on(StartSpawnSet& command, const Request& /*request*/) {
  auto plan = Plan::for_set(std::move(command.definition));
  if (const auto* holder = owners_->directory().same_name_as(plan.definition)) {
    return name_taken_by(*holder);
  }
  return to_outcome(zones_->check_active({plan.definition.zone, plan.definition.instance})
                        .and_then([&] { return owners_->check_room(plan.definition.count); })
                        .map([&] { return owners_->add(std::move(plan), Origin::run_time).id; }));
}

Handled OwnerCommands::on(const CancelSpawnSet& command, const Request& request) {
  const auto* found = owners_->directory().find(command.set, {command.zone, command.instance});
  if (found == nullptr || found->type() != OwnerType::set) {
    return false;
  }
  auto entry = *found;
  entry.cancelled =
      command.despawn ? Dismissal{.despawn = DespawnReason::spawner_removed} : Dismissal{};
  // The set itself answers: it may have cleared a moment ago.
  owners_->end_life(entry, *entry.cancelled, request);
  owners_->save(std::move(entry));
  return std::nullopt;
}

Expected<Partition*> OwnerCommands::partition_for(const OwnerEntry& entry, InstanceId instance) {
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
