#include "bench/speed_baselines.hpp"

namespace populace::bench {

PlainSpawners::PlainSpawners(const SpawnerOptions& options, World& world) : world_{&world} {
  spawners_.reserve(options.populations.size());
  for (const auto& definition : options.populations) {
    spawners_.push_back({.definition = definition, .random = Random{Seed{spawners_.size()}}});
    for (std::int64_t slot = 0; slot < definition.count; ++slot) {
      spawn(spawners_.size() - 1);
    }
  }
}

void PlainSpawners::spawn(std::size_t spawner) {
  auto& [definition, random, timers] = spawners_[spawner];
  const auto [x, z] = random.in_disc({.x = definition.x, .z = definition.z}, definition.radius);
  const auto made = world_->spawn({.spawner = SpawnerId{spawner + 1},
                                   .name = definition.name,
                                   .zone = definition.zone,
                                   .kind = definition.kind,
                                   .pose = {.x = x, .z = z}});
  owners_.emplace(made->entity, spawner);
}

std::pair<Time, std::size_t> PlainSpawners::forget(EntityId entity, Time now) {
  const auto spawner = owners_.extract(entity).mapped();
  return {now + to_delay(spawners_[spawner].definition.respawn_seconds), spawner};
}

void HeapLoop::poll(Time now) {
  for (; !timers_.empty() && timers_.top().first <= now; timers_.pop()) {
    spawn(timers_.top().second);
  }
}

void PollingLoop::remove(EntityId entity, Time now) {
  const auto [due, spawner] = forget(entity, now);
  spawners_[spawner].timers.push_back(due);
}

void PollingLoop::poll(Time now) {
  for (std::size_t spawner = 0; spawner < spawners_.size(); ++spawner) {
    auto& timers = spawners_[spawner].timers;
    for (; !timers.empty() && timers.front() <= now; timers.erase(timers.begin())) {
      spawn(spawner);
    }
  }
}

}  // namespace populace::bench
