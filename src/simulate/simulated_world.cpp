#include "src/simulate/simulated_world.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace populace {

std::optional<std::string_view> encounter_of_wave(std::string_view name) {
  const auto slash = name.find_last_not_of("0123456789");
  if (slash == std::string_view::npos || name[slash] != '/' || slash + 1 == name.size() ||
      name[slash + 1] == '0') {
    return std::nullopt;
  }
  return name.substr(0, slash);
}

SimulatedWorld::SimulatedWorld(std::uint64_t seed, std::optional<Duration> mean_lifetime)
    : seed_{Seed{seed}.with("lifetimes")}, mean_lifetime_{mean_lifetime} {}

std::optional<NewEntity> SimulatedWorld::spawn(const SpawnOrder& order) {
  const EntityId id{++last_entity_};
  auto& history = history_for(order);
  if (history.entities.size() == history.entities.capacity()) {
    std::erase_if(history.entities, [this](EntityId old) { return !entities_.contains(old); });
    history.known_gone = 0;
    history.entities.reserve(history.entities.size() * 3 / 2 + 2);
  }
  history.entities.push_back(id);
  auto& counted_as = *alive_counts_.try_emplace({order.zone, order.instance, order.kind}).first;
  ++counted_as.second;
  entities_.emplace(id, &counted_as);
  if (mean_lifetime_) {
    const auto seconds = -to_seconds(*mean_lifetime_) * std::log1p(-history.lifetimes.uniform());
    deaths_.emplace(now_ + std::max(to_delay(seconds), Duration{1}), id);
  }
  if (watcher_ != nullptr) {
    watcher_->on_spawn(id, order);
  }
  return NewEntity{.entity = id};
}

bool SimulatedWorld::take_out(EntityId entity, bool defeated) {
  const auto found = entities_.find(entity);
  if (found == entities_.end()) {
    return false;
  }
  if (auto& [counted_as, alive] = *found->second; --alive == 0) {
    alive_counts_.erase(alive_counts_.find(counted_as));
  }
  entities_.erase(found);
  if (watcher_ != nullptr) {
    watcher_->on_exit(entity, defeated);
  }
  return true;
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
  ++crashes_;
  if (watcher_ != nullptr) {
    for (const auto& [entity, counted_as] : entities_) {
      watcher_->on_exit(entity, false);
    }
  }
  entities_.clear();
  alive_counts_.clear();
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

std::vector<EntityId> SimulatedWorld::select(const Kill& kill) {
  return select_among(ids_of(kill.spawner), kill);
}

std::vector<EntityId> SimulatedWorld::select_in_waves(const std::string& encounter,
                                                      const Kill& kill) {
  std::vector<SpawnerId> waves;
  for (const auto& [name, namesakes] : by_name_) {
    if (encounter_of_wave(name) == encounter) {
      waves.insert(waves.end(), namesakes.ids.begin(), namesakes.ids.end());
    }
  }
  return select_among(waves, kill);
}

std::vector<EntityId> SimulatedWorld::select_among(const std::vector<SpawnerId>& spawners,
                                                   const Kill& kill) {
  const auto wanted =
      static_cast<std::size_t>(kill.count.value_or(std::numeric_limits<std::int64_t>::max()));
  std::vector<EntityId> chosen;
  for (const auto spawner : spawners) {
    auto& [entities, known_gone, lifetimes] = histories_.at(spawner);
    const auto before = chosen.size();
    for (auto next = known_gone; next < entities.size() && chosen.size() - before < wanted;
         ++next) {
      const auto found = entities_.find(entities[next]);
      if (found == entities_.end()) {
        known_gone += next == known_gone ? 1 : 0;
      } else if (const auto& [zone, instance, kind] = found->second->first;
                 (!kill.instance || kill.instance == instance) &&
                 (!kill.kind || kill.kind == kind)) {
        chosen.push_back(entities[next]);
      }
    }
  }
  std::ranges::sort(chosen);
  chosen.resize(std::min(chosen.size(), wanted));
  return chosen;
}

bool SimulatedWorld::has_spawned_for(const SpawnerRef& spawner) const {
  return !ids_of(spawner).empty();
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
  take_out(entity, true);
  return entity;
}

std::map<std::string, std::int64_t> SimulatedWorld::alive_by_zone() const {
  std::map<std::string, std::int64_t> alive;
  for (const auto& [counted_as, count] : alive_counts_) {
    alive[std::get<0>(counted_as)] += count;
  }
  return alive;
}

SimulatedWorld::SpawnHistory& SimulatedWorld::history_for(const SpawnOrder& order) {
  const auto [entry, is_new] = histories_.try_emplace(order.spawner);
  if (is_new) {
    auto& namesakes = by_name_[order.name];
    entry->second.lifetimes = Random{seed_.with(order.name).with(namesakes.ever++)};
    forget_the_empty(namesakes);
    namesakes.ids.push_back(order.spawner);
  }
  return entry->second;
}

/// A set or wave that is run again and again has a new id each time.
void SimulatedWorld::forget_the_empty(Namesakes& namesakes) {
  constexpr std::size_t always_kept = 256;
  auto& ids = namesakes.ids;
  if (ids.size() < always_kept || ids.size() < ids.capacity()) {
    return;
  }
  for (const auto id : std::exchange(ids, {})) {
    if (select_among({id}, {.count = 1}).empty()) {
      histories_.erase(id);
    } else {
      ids.push_back(id);
    }
  }
  ids.reserve(2 * ids.size());
}

std::vector<SpawnerId> SimulatedWorld::ids_of(const SpawnerRef& spawner) const {
  if (const auto* name = std::get_if<std::string>(&spawner)) {
    const auto found = by_name_.find(*name);
    if (found != by_name_.end() && !name->empty()) {
      return {found->second.ids.begin(), found->second.ids.end()};
    }
  } else if (const auto found = histories_.find(std::get<SpawnerId>(spawner));
             found != histories_.end()) {
    return {found->first};
  }
  return {};
}

}  // namespace populace
