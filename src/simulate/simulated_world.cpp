#include "src/simulate/simulated_world.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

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
  if (auto& spawns = history.spawns; spawns.size() == spawns.capacity()) {
    forget_the_gone(history);
    const auto alive = spawns.size();
    const bool is_growing = alive == spawns.capacity();
    spawns.reserve(alive + (is_growing ? alive / 4 + 2 : alive / 10 + 1));
  }
  const auto traits = traits_for(order, history);
  if (number(id) > Spawn::most_entities || traits > Spawn::most_traits) {
    throw std::length_error{"the simulated world has run out of numbers for its entities"};
  }
  history.spawns.push_back(
      {.id = number(id) & Spawn::most_entities, .traits = traits & Spawn::most_traits});
  ++traits_.at(traits);
  alive_.insert(id);
  if (mean_lifetime_) {
    const auto seconds = -to_seconds(*mean_lifetime_) * std::log1p(-history.lifetimes.uniform());
    deaths_.push({now_ + std::max(to_delay(seconds), Duration{1}), id});
  }
  if (watcher_ != nullptr) {
    watcher_->on_spawn(id, order);
  }
  return NewEntity{.entity = id};
}

bool SimulatedWorld::take_out(EntityId entity, bool defeated) {
  if (!alive_.erase(entity)) {
    return false;
  }
  if (!deaths_.empty() && deaths_.top().entity == entity) {
    do {
      deaths_.pop();
    } while (!deaths_.empty() && !alive_.contains(deaths_.top().entity));
  }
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
    alive_.for_each([this](EntityId entity) { watcher_->on_exit(entity, false); });
  }
  alive_.clear();
  deaths_ = {};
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
  by_name_.for_each([&](const std::string& name, const Namesakes& namesakes) {
    if (encounter_of_wave(name) == encounter) {
      waves.insert(waves.end(), namesakes.ids.begin(), namesakes.ids.end());
    }
  });
  return select_among(waves, kill);
}

std::vector<EntityId> SimulatedWorld::select_among(const std::vector<SpawnerId>& spawners,
                                                   const Kill& kill) {
  const auto wanted =
      static_cast<std::size_t>(kill.count.value_or(std::numeric_limits<std::int64_t>::max()));
  std::vector<EntityId> chosen;
  for (const auto spawner : spawners) {
    auto& [spawns, known_gone, lifetimes] = histories_.at(spawner);
    const auto before = chosen.size();
    for (auto next = known_gone; next < spawns.size() && chosen.size() - before < wanted; ++next) {
      const auto spawn = spawns[next];
      if (!alive_.contains(spawn.entity())) {
        known_gone += next == known_gone ? 1 : 0;
      } else if (const auto& [zone, instance, kind] = traits_.key_at(spawn.traits);
                 (!kill.instance || kill.instance == instance) &&
                 (!kill.kind || kill.kind == kind)) {
        chosen.push_back(spawn.entity());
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

std::optional<EntityId> SimulatedWorld::take_dead() {
  if (next_death().value_or(Time::max()) > now_) {
    return std::nullopt;
  }
  const auto entity = deaths_.top().entity;
  take_out(entity, true);
  return entity;
}

std::map<std::string, std::int64_t> SimulatedWorld::alive_by_zone() const {
  std::map<std::string, std::int64_t> alive;
  for (const auto& [spawner, history] : histories_) {
    for (const auto spawn : history.spawns) {
      if (alive_.contains(spawn.entity())) {
        ++alive[std::get<0>(traits_.key_at(spawn.traits))];
      }
    }
  }
  return alive;
}

SimulatedWorld::SpawnHistory& SimulatedWorld::history_for(const SpawnOrder& order) {
  const auto [entry, is_new] = histories_.try_emplace(order.spawner);
  if (is_new) {
    auto& namesakes = by_name_.at(by_name_.try_emplace(order.name).first);
    entry->second.lifetimes = Random{seed_.with(order.name).with(namesakes.ever++)};
    forget_the_empty(namesakes);
    namesakes.ids.push_back(order.spawner);
  }
  return entry->second;
}

SimulatedWorld::TraitsTable::Number SimulatedWorld::traits_for(const SpawnOrder& order,
                                                               const SpawnHistory& history) {
  const auto wanted = std::tie(order.zone, order.instance, order.kind);
  if (!history.spawns.empty() && traits_.key_at(history.spawns.back().traits) == wanted) {
    return history.spawns.back().traits;  // which saves hashing them
  }
  return traits_.try_emplace(wanted).first;
}

void SimulatedWorld::forget_the_gone(SpawnHistory& history) {
  std::erase_if(history.spawns, [this](Spawn spawn) {
    if (alive_.contains(spawn.entity())) {
      return false;
    }
    if (--traits_.at(spawn.traits) == 0) {
      traits_.erase(spawn.traits);
    }
    return true;
  });
  history.known_gone = 0;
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
      forget_the_gone(histories_.at(id));
      histories_.erase(id);
    } else {
      ids.push_back(id);
    }
  }
  ids.reserve(2 * ids.size());
}

std::vector<SpawnerId> SimulatedWorld::ids_of(const SpawnerRef& spawner) const {
  if (const auto* name = std::get_if<std::string>(&spawner)) {
    if (const auto found = by_name_.find(*name); found && !name->empty()) {
      const auto& ids = by_name_.at(*found).ids;
      return {ids.begin(), ids.end()};
    }
  } else if (const auto found = histories_.find(std::get<SpawnerId>(spawner));
             found != histories_.end()) {
    return {found->first};
  }
  return {};
}

}  // namespace populace
