#pragma once

#include <cstdint>
#include <optional>
#include <populace/options.hpp>
#include <populace/world.hpp>
#include <string>

namespace populace::bench {

/// A world that does as little as it can.
class CountingWorld final : public World {
 public:
  std::optional<NewEntity> spawn(const SpawnOrder& /*order*/) override {
    return NewEntity{.entity = EntityId{++spawned}};
  }
  void despawn(EntityId /*entity*/) override {}

  std::uint64_t spawned = 0;  ///< also the newest id
};

/// Spawners of ten entities each, spread over a hundred zones.
inline SpawnerOptions plain_world(std::int64_t entities, double respawn_seconds) {
  SpawnerOptions options{.seed = 1};
  for (std::int64_t spawner = 0; spawner < entities / 10; ++spawner) {
    options.populations.push_back({.name = std::to_string(spawner),
                                   .zone = std::to_string(spawner % 100),
                                   .count = 10,
                                   .radius = 50,
                                   .kind = "wolf",
                                   .respawn_seconds = respawn_seconds});
  }
  return options;
}

}  // namespace populace::bench
