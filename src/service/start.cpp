#include <populace/caf.hpp>
#include <utility>

#include "src/service/launch.hpp"

namespace populace {

void configure(caf::actor_system_config& config) { configure_caf(config); }

Expected<caf::actor> start(caf::actor_system& system, SpawnerOptions options,
                           const caf::actor& world, StartSetup setup) {
  LaunchSetup launch_setup{.placement = std::move(setup.placement),
                           .log = Log{std::move(setup.logger)},
                           .store = std::move(setup.store),
                           .instruments = std::move(setup.instruments),
                           .world = world};
  for (auto& [actor, subscription] : setup.subscribers) {
    launch_setup.subscribers.emplace_back(std::move(actor), std::move(subscription));
  }
  return launch(system, std::move(options), std::move(launch_setup)).map(&Launched::registry);
}

Error to_error(const caf::error& error) { return from_caf_error(error); }

}  // namespace populace
