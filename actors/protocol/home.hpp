#pragma once

// Between the registry and the other actors of the home partition. Like a spawner to its zone,
// each sends the registry one step for each input, and the registry commits it.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "actors/protocol/request.hpp"
#include "actors/runtime/actor.hpp"
#include "src/garrison/effects.hpp"
#include "src/rules/owners/effects.hpp"
#include "src/state/home_rows.hpp"

namespace populace {

// -- the clock ----------------------------------------------------------------------------------

using ToClock = Asked<std::variant<GetClock, SetSpeed, SkipTime, SetTime>>;

struct ClockStep {
  ClockRow row{};
  std::vector<Event> events{};
  std::optional<Answer> answer{};
};

// -- a boss -------------------------------------------------------------------------------------

/// A zone and an anchor's name.
using AnchorKey = std::pair<std::string, std::string>;
using Anchors = std::map<AnchorKey, SetAnchor>;

struct AnchorsChanged {
  std::shared_ptr<const Anchors> anchors{};
  std::optional<AnchorKey> removed{};  ///< by the game; a restart of the game is no removal
};

/// The game clock has reached this day, which may be several after the last one sent.
struct DayReached {
  std::int64_t day = 1;
};

struct BossStatusWanted {
  std::optional<EntityId> entity{};
};

using ToBoss = Asked<std::variant<DayReached, AnchorsChanged, BossFell, AddBoss, BossStatusWanted,
                                  ReleaseBoss, AdvanceBoss, RaiseBossPower>>;

/// Where a boss is to appear.
struct BossSpawnRequest {
  std::string zone{};
  Pose place{};

  bool operator==(const BossSpawnRequest&) const = default;
};

struct BossStep {
  BossRow row{};
  std::vector<Event> events{};
  std::optional<Answer> answer{};
  std::optional<BossSpawnRequest> spawn_request{};
};

// -- the generator ------------------------------------------------------------------------------

/// The templates of the world file have changed.
struct FileTemplates {
  std::vector<GarrisonDefinition> templates{};
};

using GarrisonCommand =
    std::variant<AddGarrison, EnqueueGeneration, GetJob, SpawnJob, DespawnJob, CancelJob, GetTowns,
                 SpawnTownsZone, SpawnTownsAllZones, SpawnTownsCircle, FileTemplates>;

struct ToGenerator : Asked<GarrisonCommand> {
  /// What is left of `max_entities` beside the spawners and sets, jobs not counted.
  std::int64_t free_slots = 0;
  /// Of the slots that the generator has ever spawned, how many `free_slots` already counts.
  std::int64_t slots_counted = 0;
  std::set<JobId> wiped_out{};  ///< spawned jobs that have no unit left
  /// What is left of `max_memory_mb` beside the spawners and sets that are no job's.
  std::optional<std::int64_t> bytes_for_jobs{};
};

struct GeneratorStep {
  JobEffects effects{};
  std::int64_t reserved_slots = 0;
  std::optional<Answer> answer{};
};

}  // namespace populace

POPULACE_LOCAL_MESSAGE(populace::ToClock, 21)
POPULACE_LOCAL_MESSAGE(populace::ClockStep, 22)
POPULACE_LOCAL_MESSAGE(populace::ToBoss, 23)
POPULACE_LOCAL_MESSAGE(populace::BossStep, 24)
POPULACE_LOCAL_MESSAGE(populace::ToGenerator, 25)
POPULACE_LOCAL_MESSAGE(populace::GeneratorStep, 26)
