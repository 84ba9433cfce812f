#include "actors/registry/encounters.hpp"

#include <fmt/format.h>
#include <utility>

namespace populace {

const OwnerEntry* holder_of_wave_name(const Directory& directory,
                                      const EncounterDefinition& encounter) {
  for (std::int64_t wave = 1; wave <= std::ssize(encounter.waves); ++wave) {
    const auto* holder = directory.find(wave_name(encounter.name, wave), {});
    if (holder != nullptr && holder->wave() == nullptr) {
      return holder;
    }
  }
  return nullptr;
}

Handled Encounters::on(AddEncounter& command, const Request& /*request*/) {
  const auto& directory = owners_->directory();
  const auto* holder = directory.name_holder({.name = command.definition.name});
  if (holder == nullptr ||
      (holder->is_encounter() && holder->definition().name == command.definition.name)) {
    holder = holder_of_wave_name(directory, command.definition);
  }
  if (holder != nullptr) {
    return name_taken_by(*holder);
  }
  return owners_->put(Plan::for_encounter(std::move(command.definition)), Origin::run_time);
}

Handled Encounters::on(const RemoveEncounter& command, const Request& /*request*/) {
  const auto* entry = owners_->directory().find(command.encounter, {});
  if (entry == nullptr || !entry->is_encounter()) {
    return false;
  }
  owners_->remove(*entry);
  return true;
}

void Encounters::note(Partition& partition, const WaveRequest& request) {
  const auto& directory = owners_->directory();
  const auto* encounter = directory.find_life(request.id.encounter);
  if (encounter == nullptr || partition.route->closing || partition.suspended) {
    return;
  }
  const auto* set =
      directory.find(wave_name(encounter->definition().name, request.wave), partition.place);
  const bool exists = set != nullptr && set->wave() != nullptr && *set->wave() == request.id;
  if (exists && !request.runs) {
    owners_->cancel_set(*set, {.despawn = DespawnReason::closed});
  } else if (!exists && request.runs) {
    start_set(*encounter, partition.place, request).map_error([&](const Error& error) {
      home_->self().log().warn(fmt::format("wave {} of encounter {:?} cannot start: {}",
                                           request.wave, encounter->definition().name,
                                           error.message));
      zones_->send(partition, WaveRefused{.wave = request.id});
    });
  }
}

Expected<void> Encounters::start_set(const OwnerEntry& encounter, const InstanceRef& place,
                                     const WaveRequest& request) {
  const auto& waves = encounter.blueprint->as<EncounterRole>()->waves;
  if (request.wave > std::ssize(waves)) {
    return failure(ErrorCode::not_found, "an update has removed it");
  }
  auto set = set_for(waves[request.wave - 1]);
  set.name = wave_name(encounter.definition().name, request.wave);
  set.zone = place.zone;
  set.instance = place.instance;
  const auto& tags = encounter.definition().tags;
  set.tags.insert(set.tags.begin(), tags.begin(), tags.end());

  auto plan = Plan::for_set(std::move(set), request.id);
  if (const auto* holder = owners_->directory().same_name_as(plan.definition)) {
    return tl::unexpected{name_taken_by(*holder)};
  }
  return owners_->check_room(plan.definition.count).map([&] {
    owners_->add(std::move(plan), Origin::run_time);
  });
}

}  // namespace populace
