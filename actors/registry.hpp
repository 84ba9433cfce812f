#pragma once

#include <memory>
#include <populace/commands.hpp>
#include <populace/store.hpp>
#include <utility>
#include <vector>

#include "actors/runtime/actor.hpp"
#include "src/state/stored_state.hpp"

namespace populace {

struct RegistryStart {
  caf::actor ticker{};
  /// Without one, state is kept in memory, only so that an actor that fails can be restarted.
  std::shared_ptr<Store> store{};
  StoredState stored{};
  ApplyWorld world_file{};
  caf::actor world{};  ///< of all zones; may be null
  std::vector<std::pair<caf::actor, Subscribe>> subscribers{};
  bool commits_on_own_thread = false;
  caf::actor hub{};  ///< in a cluster: finds nodes for the zones, whose rows are not in `stored`
  bool keeps_world_file = false;  ///< goes on with the lists that were last applied
};

/// The one address of the service, and the writer of the home partition. It hands out ids, answers
/// `TryGetSpawnerOf`, routes commands and the world's notices to the actors that they concern, and
/// releases what was committed. All the other actors end with it.
///
/// Takes
/// - every command, alone or in a `Call`, `Subscribe` and `Sync`;
/// - `ConnectWorld`, `Attach` and `WorldReport` from worlds;
/// - `Committed`, `Loaded` and `StoreStatus` from the committer;
/// - `ClockStep`, `BossStep` and `GeneratorStep`; `Wake` and `Settled` from the ticker;
/// - in a cluster, `ZonesStopping`, `ZonesClaimed`, `ResumeWorld`, `Committed`, `BypassOpened`,
///   `BypassedNotices` and `SubscribeNode` from the hub.
///
/// Sends
/// - a result to a request, a `Reply` to a `Call`, and events to subscribers;
/// - `AttachRequest`, `Orders` and `Detached` to worlds;
/// - `ToZone`, `ToClock`, `ToBoss` and `ToGenerator`; `Batch` and `Load` to the committer;
/// - in a cluster, `ToHub` in place of `ToZone`, and `PackedEvents`.
caf::actor spawn_registry(caf::actor_system& system, EnvironmentPtr environment,
                          RegistryStart start);

}  // namespace populace
