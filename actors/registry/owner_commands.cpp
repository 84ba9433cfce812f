#include "actors/registry/owner_commands.hpp"

#include <fmt/format.h>
#include <functional>
#include <utility>

namespace populace {

template <class Query, class Test>
Expected<const OwnerEntry*> OwnerCommands::find_for_query(const Query& query, Test answers) const {
  const auto* entry = owners_->directory().find(query.spawner, {query.zone, query.instance});
  if (entry == nullptr) {
    return failure(ErrorCode::not_found, "there is no " + describe("spawner", query.spawner));
  }
  if (std::invoke(answers, *entry)) {
    return entry;
  }
  const auto* cause =
      entry->is_encounter() ? " is an encounter" : " is a set, which has no conditions";
  return failure(ErrorCode::not_found, describe("spawner", query.spawner) +
                                           (entry->is_boss() ? " is a boss; ask get_boss" : cause));
}

Handled OwnerCommands::on(AddSpawner& command, const Request& /*request*/) {
  auto& definition = command.definition;
  const auto* known = owners_->directory().name_holder(definition);
  if (known != nullptr && !known->is_spawner()) {
    return name_taken_by(*known);
  }
  const auto freed = known != nullptr ? owners_->directory().slots_of(known->definition()) : 0;
  return to_outcome(
      zones_->check_active({definition.zone, definition.instance})
          .and_then([&] { return caps_->check_known(definition.cap); })
          .and_then([&] {
            return owners_->check_room(owners_->directory().slots_of(definition) - freed);
          })
          .map([&] {
            return owners_->put({.definition = std::move(definition)}, Origin::run_time);
          }));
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
  zones_->send(**partition,
               Reset{.request = request, .life = entry->life, .clear_flag = command.clear_flag});
  return std::nullopt;
}

Handled OwnerCommands::on(const GetSpawner& command, const Request& /*request*/) {
  return to_outcome(
      find_for_query(command, &OwnerEntry::is_spawner).map([&](const OwnerEntry* entry) {
        return SpawnerDetails{
            .id = entry->id,
            .definition = entry->definition(),
            .paused = owners_->controls().of(*entry, command.instance).pause != Pause::none};
      }));
}

Handled OwnerCommands::on(const GetHistory& command, const Request& /*request*/) {
  const auto has_history = [](const OwnerEntry& entry) {
    return entry.is_spawner() || entry.is_boss();
  };
  return to_outcome(find_for_query(command, has_history).map([&](const OwnerEntry* entry) {
    const auto& definition = entry->definition();
    return owners_->history().of(
        entry->id, definition.instance_template ? command.instance : definition.instance);
  }));
}

Handled OwnerCommands::on(const Explain& command, const Request& request) {
  const auto found = find_for_query(
      command, [](const OwnerEntry& entry) { return entry.is_spawner() || entry.is_encounter(); });
  if (!found) {
    return found.error();
  }
  const auto* entry = *found;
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
  if (const auto* holder = owners_->directory().name_holder(plan.definition)) {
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
  const bool despawns = command.despawn || found->wave() != nullptr;
  owners_->cancel_set(*found,
                      despawns ? Dismissal{.despawn = DespawnReason::spawner_removed} : Dismissal{},
                      request);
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
