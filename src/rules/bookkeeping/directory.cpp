#include "src/rules/bookkeeping/directory.hpp"

#include <algorithm>
#include <utility>

namespace populace {

OwnerType OwnerEntry::type() const {
  if (blueprint->as<SetRole>() != nullptr) {
    return OwnerType::set;
  }
  if (blueprint->as<BossRole>() != nullptr) {
    return OwnerType::boss;
  }
  if (blueprint->as<EncounterRole>() != nullptr) {
    return OwnerType::encounter;
  }
  return definition().instance_template ? OwnerType::instance_template : OwnerType::spawner;
}

const WaveId* OwnerEntry::wave() const {
  const auto* set = blueprint->as<SetRole>();
  return set != nullptr && set->wave ? &*set->wave : nullptr;
}

const OwnerEntry& Directory::put(OwnerEntry entry) {
  auto [position, added] = entries_.try_emplace(entry.id);
  if (!added) {
    index(position->second, false);
  }
  position->second = std::move(entry);
  index(position->second, true);
  return position->second;
}

void Directory::erase(SpawnerId id) {
  if (const auto entry = entries_.extract(id)) {
    index(entry.mapped(), false);
  }
}

const OwnerEntry* Directory::find(SpawnerId id) const {
  const auto entry = entries_.find(id);
  return entry == entries_.end() || entry->second.cancelled ? nullptr : &entry->second;
}

const OwnerEntry* Directory::find(const SpawnerRef& reference, const InstanceRef& where) const {
  if (const auto* id = std::get_if<SpawnerId>(&reference)) {
    return find(*id);
  }
  for (const auto instance : {where.instance, InstanceId{}}) {
    if (const auto* entry =
            find_name(name_key(std::get<std::string>(reference), where.zone, instance))) {
      return entry;
    }
  }
  return nullptr;
}

const OwnerEntry* Directory::same_name_as(const SpawnerDefinition& definition) const {
  return find_name(name_key(definition));
}

const OwnerEntry* Directory::name_holder(const SpawnerDefinition& definition) const {
  if (const auto* same = same_name_as(definition)) {
    return same;
  }
  const auto wave = split_wave_name(definition.name);
  const auto* entry = wave ? find(std::string{wave->first}, {}) : nullptr;
  const auto* encounter = entry != nullptr ? entry->blueprint->as<EncounterRole>() : nullptr;
  if (encounter == nullptr || wave->second > std::ssize(encounter->waves)) {
    return nullptr;
  }
  const bool in_instance = definition.instance != InstanceId{};
  const auto& own = entry->definition();
  const bool meets = !in_instance || (own.instance_template && own.zone == definition.zone);
  return meets ? entry : nullptr;
}

const OwnerEntry* Directory::find_life(LifeId life) const {
  const auto owner = lives_.find(life);
  return owner == lives_.end() ? nullptr : owner->second;
}

std::vector<SpawnerId> Directory::owners_in(const InstanceRef& place) const {
  std::vector<SpawnerId> ids;
  if (const auto own = places_.find(place); own != places_.end()) {
    ids.assign(own->second.begin(), own->second.end());
  }
  if (const auto zone = templates_.find(place.zone);
      zone != templates_.end() && place.instance != InstanceId{}) {
    ids.insert(ids.end(), zone->second.ids.begin(), zone->second.ids.end());
  }
  std::ranges::sort(ids);
  return ids;
}

void Directory::count_instance(const std::string& zone, std::int64_t change) {
  auto& templates = templates_[zone];
  templates.instances += change;
  slots_ += change * templates.slots;
  if (templates.unused()) {
    templates_.erase(zone);
  }
}

std::int64_t Directory::slots_of(const SpawnerDefinition& definition) const {
  if (!definition.instance_template) {
    return definition.count;
  }
  const auto zone = templates_.find(definition.zone);
  return zone == templates_.end() ? 0 : definition.count * zone->second.instances;
}

std::int64_t Directory::slots_in(const InstanceRef& place) const {
  std::int64_t slots = 0;
  for (const auto id : owners_in(place)) {
    slots += entries_.at(id).definition().count;
  }
  return slots;
}

std::int64_t Directory::slots_per_instance(const std::string& zone) const {
  const auto templates = templates_.find(zone);
  return templates == templates_.end() ? 0 : templates->second.slots;
}

Directory::NameKey Directory::name_key(std::string_view name, std::string_view zone,
                                       InstanceId instance) {
  return {name, instance, instance == InstanceId{} ? std::string_view{} : zone};
}

Directory::NameKey Directory::name_key(const SpawnerDefinition& definition) {
  return name_key(definition.name, definition.zone, definition.instance);
}

const OwnerEntry* Directory::find_name(const NameKey& name) const {
  const auto entry = names_.find(name);
  return entry == names_.end() ? nullptr : *entry;
}

void Directory::index(const OwnerEntry& entry, bool add) {
  const auto update = [add](auto& table, const auto& key, const auto&... value) {
    if (add) {
      table.emplace(key, value...);
    } else {
      table.erase(key);
    }
  };
  const auto& definition = entry.definition();
  const std::int64_t sign = add ? 1 : -1;
  if (entry.life != LifeId{}) {
    update(lives_, entry.life, &entry);
  }
  if (entry.blueprint->as<GroupRole>() != nullptr) {
    groups_ += sign;
    group_slots_ += sign * definition.count;
  }
  if (!entry.cancelled) {
    slots_ += sign * slots_of(definition);
    if (!definition.name.empty()) {
      update(names_, &entry);
    }
  }
  if (definition.instance_template) {
    auto& templates = templates_[definition.zone];
    templates.slots += sign * definition.count;
    update(templates.ids, entry.id);
    if (templates.unused()) {
      templates_.erase(definition.zone);
    }
    return;
  }
  const InstanceRef place{.zone = definition.zone, .instance = definition.instance};
  auto& neighbours = places_[place];
  update(neighbours, entry.id);
  if (neighbours.empty()) {
    places_.erase(place);
  }
}

}  // namespace populace
