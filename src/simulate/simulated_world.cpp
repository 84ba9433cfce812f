#include "src/simulate/simulated_world.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace populace {

SimulatedWorld::SimulatedWorld(std::uint64_t seed, std::optional<Duration> mean_lifetime)
    : seed_{Seed{seed}.with("lifetimes")}, mean_lifetime_{mean_lifetime} {}

std::optional<NewEntity> SimulatedWorld::spawn(const SpawnOrder& order) {
  const EntityId id{++last_entity_};
  auto& brood = brood_for(order);
  auto& alive_in_zone = ++alive_[order.zone];
  const auto entity = brood.entities.insert(
      brood.entities.end(),
      {.id = id, .instance = order.instance, .kind = order.kind, .alive_in_zone = &alive_in_zone});
  entities_.try_emplace(id, &brood, entity);
  if (mean_lifetime_) {
    const auto seconds = -to_seconds(*mean_lifetime_) * std::log1p(-brood.lifetimes.uniform());
    deaths_.emplace(now_ + std::max(to_delay(seconds), Duration{1}), id);
  }
  return NewEntity{.entity = id};
}

void SimulatedWorld::despawn(EntityId entity) {
  if (const auto found = entities_.find(entity); found != entities_.end()) {
    const auto [brood, place] = found->second;
    --*place->alive_in_zone;
    brood->entities.erase(place);
    entities_.erase(found);
  }
}

std::optional<std::vector<InstanceRef>> SimulatedWorld::instances() {
  return std::vector<InstanceRef>{instances_.begin(), instances_.end()};
}

std::vector<MovePlayer> SimulatedWorld::players() {
  std::vector<MovePlayer> all;
  all.reserve(players_.size());
  for (const auto& [name, player] : players_) {
    all.push_back(player);
  }
  return all;
}

void SimulatedWorld::crash() {
  for (auto& [spawner, brood] : broods_) {
    while (!brood.entities.empty()) {
      despawn(brood.entities.front().id);
    }
  }
  players_.clear();
}

void SimulatedWorld::set_instance_open(const InstanceRef& instance, bool open) {
  if (!open) {
    instances_.erase(instance);
    std::erase_if(players_, [&](const auto& entry) {
      return entry.second.zone == instance.zone && entry.second.instance == instance.instance;
    });
  } else if (instance.instance != InstanceId{}) {
    instances_.insert(instance);
  }
}

std::vector<EntityId> SimulatedWorld::select(const Kill& kill) const {
  const auto wanted =
      static_cast<std::size_t>(kill.count.value_or(std::numeric_limits<std::int64_t>::max()));
  std::vector<EntityId> chosen;
  for (const auto* brood : broods_of(kill.spawner)) {
    const auto before = chosen.size();
    for (const auto& entity : brood->entities) {
      if (chosen.size() - before == wanted) {
        break;
      }
      if ((!kill.instance || kill.instance == entity.instance) &&
          (!kill.kind || kill.kind == entity.kind)) {
        chosen.push_back(entity.id);
      }
    }
  }
  std::ranges::sort(chosen);
  chosen.resize(std::min(chosen.size(), wanted));
  return chosen;
}

bool SimulatedWorld::has_spawned_for(const SpawnerRef& spawner) const {
  return !broods_of(spawner).empty();
}

std::optional<Time> SimulatedWorld::next_death() {
  while (!deaths_.empty() && !entities_.contains(deaths_.top().second)) {
    deaths_.pop();
  }
  return deaths_.empty() ? std::nullopt : std::optional{deaths_.top().first};
}

std::optional<EntityId> SimulatedWorld::take_dead() {
  if (next_death().value_or(Time::max()) > now_) {
    return std::nullopt;
  }
  const auto entity = deaths_.top().second;
  deaths_.pop();
  despawn(entity);
  return entity;
}

SimulatedWorld::Brood& SimulatedWorld::brood_for(const SpawnOrder& order) {
  const auto [entry, is_new] = broods_.try_emplace(order.spawner);
  if (is_new) {
    auto& namesakes = broods_by_name_[order.name];
    entry->second.lifetimes = Random{seed_.with(order.name).with(namesakes.size())};
    namesakes.push_back(&entry->second);
  }
  return entry->second;
}

std::vector<const SimulatedWorld::Brood*> SimulatedWorld::broods_of(
    const SpawnerRef& spawner) const {
  if (const auto* name = std::get_if<std::string>(&spawner)) {
    const auto found = broods_by_name_.find(*name);
    if (found != broods_by_name_.end() && !name->empty()) {
      return found->second;
    }
  } else if (const auto found = broods_.find(std::get<SpawnerId>(spawner));
             found != broods_.end()) {
    return {&found->second};
  }
  return {};
}

}  // namespace populace
