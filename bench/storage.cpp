// What SQLite costs under churn, and how long a million stored entities take to come back.
// The state file goes in the working directory, so run it on the disk that matters.

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/scoped_actor.hpp>
#include <chrono>
#include <filesystem>
#include <populace/caf.hpp>
#include <populace/spawner_service.hpp>
#include <populace/sqlite_store.hpp>
#include <populace/world_link.hpp>

#include "bench/counting_world.hpp"
#include "bench/measure.hpp"

namespace populace::bench {
namespace {

constexpr const char* state_file = "storage_bench.db";
constexpr std::int64_t churning_entities = 100'000;
constexpr std::uint64_t churn_spawns = 600'000;
constexpr std::int64_t stored_entities = 1'000'000;
constexpr int rounds = 3;

std::shared_ptr<Store> open_state(bool afresh) {
  if (afresh) {
    std::filesystem::remove(state_file);
  }
  return open_sqlite_store(state_file).value();
}

/// On the thread pool, against a world that kills each entity as soon as it has made it.
void churn(std::shared_ptr<Store> store) {
  caf::actor_system_config config;
  configure(config);
  caf::actor_system system{config};
  const caf::scoped_actor self{system};
  CountingWorld world;
  WorldLink link{world};
  const auto registry = start(system, plain_world(churning_entities, 0.001),
                              caf::actor_cast<caf::actor>(self), {.store = std::move(store)})
                            .value();
  std::uint64_t killed = 0;
  while (world.spawned < churn_spawns) {
    self->receive(
        [&](const AttachRequest& request) { self->send(registry, *link.attach(request)); },
        [&](const Orders& orders) { link.carry_out(orders); });
    while (killed < world.spawned) {
      link.remove_entity(EntityId{++killed});
    }
    if (auto report = link.take_report()) {
      self->send(registry, std::move(*report));
    }
  }
  self->send_exit(registry, caf::exit_reason::user_shutdown);
}

/// From opening the file until a new world holds every entity.
void populate(bool afresh) {
  CountingWorld world;
  auto service = SpawnerService::create(plain_world(stored_entities, 30), world,
                                        {.store = open_state(afresh), .start = Time{}})
                     .value();
  service.poll(Time{});
  if (world.spawned != stored_entities) {
    throw std::logic_error{"not every entity was spawned"};
  }
}

}  // namespace
}  // namespace populace::bench

int main() {
  using namespace populace::bench;
  const auto churns = median_seconds({[] { churn(nullptr); }, [] { churn(open_state(true)); }},
                                     rounds, wall_seconds);
  const auto starts =
      median_seconds({[] { populate(true); }, [] { populate(false); }}, rounds, wall_seconds);
  std::filesystem::remove(state_file);

  Scorecard card;
  Scorecard::note("thousands of deaths and respawns a second with SQLite",
                  churn_spawns / churns[1] / 1e3);
  card.at_least("that against no store", churns[0] / churns[1], 0.33);
  Scorecard::note("a million stored entities come back, in seconds", starts[1]);
  card.at_most("that against a fresh start", starts[1] / starts[0], 3);
  return card.exit_status();
}
