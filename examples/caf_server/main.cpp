// A CAF server: populace runs in the game's own actor system, on its thread pool, in real time.
// Trees grow around a lake, and a woodcutter fells them.

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/event_based_actor.hpp>
#include <caf/scoped_actor.hpp>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <populace/caf.hpp>
#include <populace/world_link.hpp>
#include <set>

using namespace std::chrono_literals;

namespace {

/// The game's own message: its world actor's heartbeat.
using GameTick = caf::tick_atom;

bool in_lake(const populace::Pose& pose) { return std::hypot(pose.x - 10, pose.z) < 15; }

/// Spawners call it from any thread, which is safe as it has no state.
class KeepTreesDry final : public populace::SpawnPlacementPolicy {
 public:
  std::optional<populace::Pose> place(const populace::PlacementCandidate& candidate) override {
    if (candidate.kind == "tree" && in_lake(candidate.pose)) {
      return std::nullopt;
    }
    return candidate.pose;
  }
};

/// The game's world: a plain `spawn` and `despawn`, and a link that keeps the contract for them.
class Valley final : public caf::event_based_actor, private populace::World {
 public:
  Valley(caf::actor_config& config, int trees_to_fell)
      : caf::event_based_actor{config}, trees_to_fell_{trees_to_fell} {}

  caf::behavior make_behavior() override {
    send(this, GameTick{});
    return {
        [this](const populace::AttachRequest& request) {
          registry_ = caf::actor_cast<caf::actor>(current_sender());
          if (auto attach = link_.attach(request)) {
            send(registry_, std::move(*attach));
          }
        },
        [this](const populace::Orders& orders) {
          link_.carry_out(orders);
          report();
        },
        [this](GameTick tick) {
          fell_a_tree();
          report();
          delayed_send(this, 200ms, tick);
        },
    };
  }

  void on_exit() override { registry_ = nullptr; }

 private:
  std::optional<populace::NewEntity> spawn(const populace::SpawnOrder& /*order*/) override {
    return populace::NewEntity{.entity = *trees_.emplace(populace::EntityId{++last_id_}).first};
  }

  void despawn(populace::EntityId entity) override { trees_.erase(entity); }

  void fell_a_tree() {
    if (trees_to_fell_ > 0 && !trees_.empty()) {
      --trees_to_fell_;
      link_.remove_entity(trees_.extract(trees_.begin()).value());
    }
  }

  void report() {
    if (auto report = link_.take_report()) {
      send(registry_, std::move(*report));
    }
  }

  populace::WorldLink link_{*this};
  caf::actor registry_;
  std::set<populace::EntityId> trees_;
  std::uint64_t last_id_ = 0;
  int trees_to_fell_;
};

constexpr int forest_size = 20;
constexpr int trees_to_fell = 10;

/// Plants the forest and watches it until every felled tree has grown back, on dry land.
bool watch_forest(caf::scoped_actor& self, const caf::actor& registry) {
  bool healthy = true;
  self->send(registry, populace::Subscribe{.events = std::vector<std::string>{"spawned"}});
  self->request(registry, 10s,
                populace::AddSpawner{{.name = "forest",
                                      .zone = "valley",
                                      .count = forest_size,
                                      .radius = 30,
                                      .kind = "tree",
                                      .respawn_seconds = 0.5}})
      .receive(
          [](populace::SpawnerId id) {
            std::cout << "The forest is spawner " << number(id) << ".\n";
          },
          [&](const caf::error& error) {
            std::cerr << populace::to_error(error).message << '\n';
            healthy = false;
          });

  int grown = 0;
  while (healthy && grown < forest_size + trees_to_fell) {
    self->receive(
        [&](const populace::Spawned& tree) {
          // This is where a game attaches hit points, brains and loot.
          ++grown;
          healthy = !in_lake({.x = tree.x, .z = tree.z});
        },
        caf::after(60s) >> [&] { healthy = false; });
  }
  std::cout << grown << " trees grew" << (healthy ? ", none of them in the lake.\n" : ".\n");
  return healthy;
}

}  // namespace

int main() {
  caf::actor_system_config config;
  populace::configure(config);
  caf::actor_system system{config};
  caf::scoped_actor self{system};

  const auto valley = system.spawn<Valley>(trees_to_fell);
  const auto registry = populace::start(system, {.placement_attempts = 30}, valley,
                                        {.placement = std::make_shared<KeepTreesDry>()});
  bool healthy = false;
  if (registry) {
    healthy = watch_forest(self, *registry);
    self->send_exit(*registry, caf::exit_reason::user_shutdown);
  } else {
    std::cerr << registry.error().message << '\n';
  }
  self->send_exit(valley, caf::exit_reason::user_shutdown);
  return healthy ? EXIT_SUCCESS : EXIT_FAILURE;
}
