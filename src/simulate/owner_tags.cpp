#include "src/simulate/owner_tags.hpp"

#include <utility>

#include "src/simulate/declarations.hpp"

namespace populace {

void OwnerTags::note(auto& table, const auto& key, const std::vector<std::string>& tags) {
  Tags now{tags.begin(), tags.end()};
  const auto [entry, is_new] = table.try_emplace(key);
  changed_ = changed_ || (!is_new && entry->second != now);
  entry->second = std::move(now);
}

void OwnerTags::note_added(const auto& definition, SpawnerId id) {
  if (definition.name.empty() || definition.instance != InstanceId{}) {
    note(by_id_, id, definition.tags);
  } else {
    note(by_name_, definition.name, definition.tags);
  }
}

OwnerTags::OwnerTags(const SpawnerOptions& world) {
  note_world(world.populations, world.bosses, world.encounters);
}

bool OwnerTags::hear(const Command& command, const Outcome& outcome) {
  if (std::holds_alternative<Error>(outcome)) {
    return false;
  }
  if (const auto* spawner = std::get_if<AddSpawner>(&command)) {
    note_added(spawner->definition, std::get<SpawnerId>(outcome));
  } else if (const auto* set = std::get_if<StartSpawnSet>(&command)) {
    note_added(set->definition, std::get<SpawnerId>(outcome));
  } else if (const auto* boss = std::get_if<AddBoss>(&command)) {
    note(by_name_, boss->definition.name, boss->definition.tags);
  } else if (const auto* encounter = std::get_if<AddEncounter>(&command)) {
    note_waves(encounter->definition);
  } else if (const auto* world = std::get_if<ApplyWorld>(&command);
             world != nullptr && !world->dry_run) {
    note_world(world->populations, world->bosses,
               world->encounters.value_or(std::vector<EncounterDefinition>{}));
  }
  return std::exchange(changed_, false);
}

void OwnerTags::hear(const Event& event) {
  if (const auto* cleared = std::get_if<SpawnSetCleared>(&event)) {
    by_id_.erase(cleared->spawner);
  }
}

OwnerTags::Tags OwnerTags::of(SpawnerId id, const std::string& name) const {
  if (const auto own = by_id_.find(id); own != by_id_.end()) {
    return own->second;
  }
  const auto named = by_name_.find(name);
  return named != by_name_.end() ? named->second : Tags{};
}

void OwnerTags::note_world(const std::vector<SpawnerDefinition>& populations,
                           const std::vector<BossDefinition>& bosses,
                           const std::vector<EncounterDefinition>& encounters) {
  for (const auto& spawner : named_populations(populations, bosses)) {
    note(by_name_, spawner.name, spawner.tags);
  }
  for (const auto& boss : bosses) {
    note(by_name_, boss.name, boss.tags);
  }
  for (const auto& encounter : encounters) {
    note_waves(encounter);
  }
}

void OwnerTags::note_waves(const EncounterDefinition& encounter) {
  for (std::size_t index = 0; index < encounter.waves.size(); ++index) {
    auto tags = encounter.waves[index].tags;
    tags.insert(tags.end(), encounter.tags.begin(), encounter.tags.end());
    note(by_name_, name_of_wave(encounter, index), tags);
  }
}

}  // namespace populace
