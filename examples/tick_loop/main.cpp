// A game with a plain tick loop: trees grow around a lake, and a woodcutter fells them.
// No CAF header is included, and everything happens on this thread.

#include <chrono>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <map>
#include <memory>
#include <populace/spawner_service.hpp>
#include <thread>

using namespace std::chrono_literals;

namespace {

bool in_lake(const populace::Pose& pose) { return std::hypot(pose.x - 10, pose.z) < 15; }

class KeepTreesDry final : public populace::SpawnPlacementPolicy {
 public:
  std::optional<populace::Pose> place(const populace::PlacementCandidate& candidate) override {
    if (candidate.kind == "tree" && in_lake(candidate.pose)) {
      return std::nullopt;
    }
    return candidate.pose;
  }
};

class Game final : public populace::World {
 public:
  std::optional<populace::NewEntity> spawn(const populace::SpawnOrder& order) override {
    const populace::EntityId entity{++last_id_};
    trees.emplace(entity, order.pose);
    return populace::NewEntity{.entity = entity};
  }

  void despawn(populace::EntityId entity) override { trees.erase(entity); }

  std::map<populace::EntityId, populace::Pose> trees;

 private:
  std::uint64_t last_id_ = 0;
};

}  // namespace

int main() {
  constexpr std::size_t forest_size = 20;

  Game game;
  auto spawners = populace::SpawnerService::create({.placement_attempts = 30}, game,
                                                   {.placement = std::make_shared<KeepTreesDry>()});
  if (!spawners) {
    std::cerr << spawners.error().message << '\n';
    return EXIT_FAILURE;
  }

  int grown = 0;
  int wet = 0;
  spawners->on_spawned([&](const populace::Spawned& tree) {
    // This is where a game attaches hit points, brains and loot.
    ++grown;
    wet += in_lake({.x = tree.x, .z = tree.z}) ? 1 : 0;
  });

  const auto forest = spawners->add_spawner({.name = "forest",
                                             .zone = "valley",
                                             .count = forest_size,
                                             .radius = 30,
                                             .kind = "tree",
                                             .respawn_seconds = 0.5});
  if (!forest) {
    std::cerr << forest.error().message << '\n';
    return EXIT_FAILURE;
  }
  std::cout << "The first wave has " << game.trees.size() << " trees.\n";

  // Three seconds at 20 Hz. The woodcutter works for the first two.
  for (int tick = 0; tick < 60; ++tick) {
    if (tick < 40 && tick % 4 == 0) {
      const auto oldest = game.trees.begin()->first;
      game.trees.erase(oldest);
      spawners->remove_entity(oldest);
    }
    spawners->poll(populace::now());
    std::this_thread::sleep_for(50ms);
  }

  std::cout << grown << " trees grew, " << wet << " of them in the lake; " << game.trees.size()
            << " are standing.\n";
  return wet == 0 && game.trees.size() == forest_size ? EXIT_SUCCESS : EXIT_FAILURE;
}
