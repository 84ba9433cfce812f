#pragma once

#include <memory>

#include "actors/protocol/home.hpp"

namespace populace {

struct BossStart {
  caf::actor registry{};
  BossRow row{};
  std::shared_ptr<const Anchors> anchors{};
};

/// One boss: its countdown, its turn of lairs and its power. It owns no entity; when it is to
/// appear, its step carries a `BossSpawnRequest`, and the registry starts a one-slot spawner in
/// that zone.
///
/// Takes a `ToBoss` with
/// - `DayReached`, `AnchorsChanged`: a day has turned, or an anchor was set or removed;
/// - `BossFell`: its entity is gone;
/// - `AddBoss` (a new definition), `BossStatusWanted`, `ReleaseBoss`, `AdvanceBoss`,
///   `RaiseBossPower`: commands.
///
/// Sends the registry one `BossStep` for each. A new boss starts with its first input.
caf::actor spawn_boss(caf::actor_system& system, EnvironmentPtr environment, BossStart start);

}  // namespace populace
