// A hundred garrisons at once, on the thread pool and with SQLite: more work than the service can
// do within `resend_seconds`. The state file goes in the working directory.
//
// Usage: backlog_bench [UNITS], where UNITS is the size of the larger garrisons. Default: 10,000.

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/scoped_actor.hpp>
#include <cmath>
#include <filesystem>
#include <populace/caf.hpp>
#include <populace/sqlite_store.hpp>
#include <populace/world_link.hpp>
#include <string>

#include "bench/apart.hpp"
#include "bench/counting_world.hpp"
#include "bench/measure.hpp"

namespace populace::bench {
namespace {

constexpr const char* state_file = "backlog_bench.db";
constexpr std::int64_t garrisons = 100;

struct Cost {
  double seconds = 0;
  double cpu_seconds = 0;
  double megabytes = 0;
  double orders_per_unit = 0;
};

/// Until the service has announced every unit.
Cost raise_garrisons(std::int64_t units) {
  const auto began = wall_seconds();
  const double radius = 64 * std::sqrt(static_cast<double>(units));
  caf::actor_system_config config;
  configure(config);
  caf::actor_system system{config};
  const caf::scoped_actor self{system};
  const auto game = caf::actor_cast<caf::actor>(self);
  const auto registry = start(system,
                              {.seed = 1,
                               .garrisons = {{.name = "army",
                                              .amount = static_cast<double>(units),
                                              .radius = radius,
                                              .kinds = {{.kind = "rifle"}}}}},
                              game,
                              {.store = open_sqlite_store(state_file).value(),
                               .subscribers = {{game, {.batched = true}}}})
                            .value();
  for (std::int64_t job = 0; job < garrisons; ++job) {
    const EnqueueGeneration command{.garrison = "army", .x = 3 * radius * static_cast<double>(job)};
    caf::anon_send(registry, Call{.command = command});
  }

  CountingWorld world;
  WorldLink link{world};
  std::int64_t jobs = 0;
  std::int64_t placed = 0;
  std::int64_t announced = 0;
  std::int64_t orders_taken = 0;
  while (jobs < garrisons || announced < placed) {
    self->receive(
        [&](const AttachRequest& request) { self->send(registry, *link.attach(request)); },
        [&](const Orders& orders) {
          orders_taken += std::ssize(orders.orders);
          link.carry_out(orders);
        },
        [&](const EventBatch& batch) {
          for (const auto& event : batch.events) {
            if (const auto* completed = std::get_if<JobCompleted>(&event)) {
              ++jobs;
              placed += completed->placed;
            }
            announced += std::holds_alternative<Spawned>(event) ? 1 : 0;
          }
        });
    if (auto report = link.take_report()) {
      self->send(registry, std::move(*report));
    }
  }
  self->send_exit(registry, caf::exit_reason::user_shutdown);
  return {.seconds = wall_seconds() - began,
          .cpu_seconds = cpu_seconds(),
          .megabytes = peak_megabytes(),
          .orders_per_unit = static_cast<double>(orders_taken) / static_cast<double>(placed)};
}

Cost measure_backlog(std::int64_t units) {
  std::filesystem::remove(state_file);
  const auto cost = apart([units] { return raise_garrisons(units); });
  std::filesystem::remove(state_file);
  fmt::print("{} garrisons of {}: {:.1f} s, {:.1f} s of CPU, {:.0f} MB\n", garrisons, units,
             cost.seconds, cost.cpu_seconds, cost.megabytes);
  return cost;
}

}  // namespace
}  // namespace populace::bench

int main(int argc, char** argv) {
  using namespace populace::bench;
  const std::int64_t units = argc > 1 ? std::stoll(argv[1]) : 10'000;
  const auto small = measure_backlog(units / 10);
  const auto large = measure_backlog(units);

  Scorecard card;
  card.at_most("CPU time for ten times the units", large.cpu_seconds / small.cpu_seconds, 15);
  card.at_most("peak memory for ten times the units", large.megabytes / small.megabytes, 15);
  card.at_most("orders sent for each unit", large.orders_per_unit, 1.1);
  return card.exit_status();
}
