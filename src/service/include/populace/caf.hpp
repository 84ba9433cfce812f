#pragma once

// populace inside a game's own `caf::actor_system`.

#include <caf/actor.hpp>
#include <caf/error.hpp>
#include <caf/fwd.hpp>
#include <memory>
#include <populace/caf_types.hpp>
#include <populace/error.hpp>
#include <populace/instruments.hpp>
#include <populace/options.hpp>
#include <populace/placement_policy.hpp>
#include <populace/store.hpp>
#include <vector>

namespace spdlog {
class logger;
}  // namespace spdlog

namespace populace {

/// Registers the message types, and picks the scheduler settings that suit many small actors:
/// work sharing, and 300 messages per turn. Settings made before or after it win.
void configure(caf::actor_system_config& config);

struct Subscriber {
  caf::actor actor{};
  Subscribe subscription{};
};

struct StartSetup {
  std::shared_ptr<SpawnPlacementPolicy> placement{};  ///< must be thread-safe
  std::shared_ptr<spdlog::logger> logger{};           ///< else warnings go to standard error
  std::shared_ptr<Store>
      store{};  ///< to go on from and commit to; else state ends with the service
  Instruments instruments{};
  std::vector<Subscriber> subscribers{};  ///< these miss no event of the first wave
};

/// Starts the service in real time and answers its registry, which takes every command as a
/// message. `world` becomes the world of all zones; pass none to have worlds send `ConnectWorld`.
/// An exit message to the registry stops all of populace's actors.
Expected<caf::actor> start(caf::actor_system& system, SpawnerOptions options,
                           const caf::actor& world, StartSetup setup = {});

/// The error behind a failed request. One of CAF's own, such as a timeout, is `unavailable`.
Error to_error(const caf::error& error);

}  // namespace populace
