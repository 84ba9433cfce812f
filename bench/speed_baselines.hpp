#pragma once

// What a game would write for itself. Each keeps the same spawners full, for the same world: it
// rolls a point, maps the entity to its owner and arms a timer. Neither has tickets or events.

#include <cstdint>
#include <populace/options.hpp>
#include <populace/world.hpp>
#include <queue>
#include <unordered_map>
#include <vector>

#include "src/placement/random.hpp"

namespace populace::bench {

class PlainSpawners {
 public:
  PlainSpawners(const SpawnerOptions& options, World& world);

 protected:
  struct Spawner {
    SpawnerDefinition definition{};
    Random random{};
    std::vector<Time> timers{};  ///< only the polling loop has them here
  };

  void spawn(std::size_t spawner);
  /// Answers its spawner, and when that is to replace it.
  std::pair<Time, std::size_t> forget(EntityId entity, Time now);

  std::vector<Spawner> spawners_;

 private:
  World* world_;
  std::unordered_map<EntityId, std::size_t> owners_;
};

/// One heap of timers. Nothing that does this work can be much faster.
class HeapLoop : public PlainSpawners {
 public:
  using PlainSpawners::PlainSpawners;

  void remove(EntityId entity, Time now) { timers_.push(forget(entity, now)); }
  void poll(Time now);

 private:
  using Timer = std::pair<Time, std::size_t>;
  std::priority_queue<Timer, std::vector<Timer>, std::greater<>> timers_;
};

/// Looks at each spawner's first timer on every tick.
class PollingLoop : public PlainSpawners {
 public:
  using PlainSpawners::PlainSpawners;

  void remove(EntityId entity, Time now);
  void poll(Time now);
};

}  // namespace populace::bench
