#pragma once

// Each command names its `tag` (its `do` in JSON), its `Result`, and the fields that JSON must
// give.

#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/commands/bosses.hpp>
#include <populace/commands/controls.hpp>
#include <populace/commands/entities.hpp>
#include <populace/commands/garrisons.hpp>
#include <populace/commands/living_world.hpp>
#include <populace/commands/operations.hpp>
#include <populace/commands/queries.hpp>
#include <populace/commands/spawners.hpp>
#include <populace/error.hpp>
#include <string>
#include <variant>
#include <vector>

namespace populace {

using Command =
    std::variant<AddSpawner, RemoveSpawner, ResetSpawner, StartSpawnSet, CancelSpawnSet,
                 ActivateInstance, DeactivateInstance, TryGetSpawnerOf, RemoveEntity, ReleaseEntity,
                 UpdateEntity, ListSpawners, ListEntities, Explain, GetClock, SetSpeed, SkipTime,
                 SetTime, SetFlag, GetFlags, MovePlayer, RemovePlayer, AddBoss, RemoveBoss, GetBoss,
                 ReleaseBoss, AdvanceBoss, RaiseBossPower, SetAnchor, AddGarrison,
                 EnqueueGeneration, GetJob, SpawnJob, DespawnJob, CancelJob, GetTowns,
                 SpawnTownsZone, SpawnTownsAllZones, SpawnTownsCircle, ApplyWorld, GetStatus,
                 DrainNode, GetSchedules, SetCap, AddEncounter, RemoveEncounter, DespawnEntity,
                 SpawnNow, PauseSpawners, ResumeSpawners, SetRespawnRate, GetSpawner, GetHistory>;

/// What came of a command: its `Result`, or an error.
using Outcome =
    std::variant<std::monostate, Error, bool, std::int64_t, SpawnerId, std::optional<SpawnerId>,
                 SpawnerPage, EntityPage, Explanation, ClockReading, std::set<std::string>,
                 BossStatus, JobId, std::vector<JobId>, std::optional<JobRecord>, std::vector<Town>,
                 WorldChanges, Status, std::vector<ScheduleStatus>, SpawnerDetails, EventBatch>;

enum class CallId : std::uint64_t {};

/// Any command, answered by a `Reply` message. Unlike CAF requests, many may be open at no cost.
struct Call {
  CallId id{};
  Command command{};
  std::string request_id{};  ///< a call that repeats one gets the first answer and does nothing

  bool operator==(const Call&) const = default;
};
BOOST_DESCRIBE_STRUCT(Call, (), (id, command, request_id))

struct Reply {
  CallId id{};
  Outcome outcome{};

  bool operator==(const Reply&) const = default;
};
BOOST_DESCRIBE_STRUCT(Reply, (), (id, outcome))

/// Has the sender told of events, until it ends or subscribes to an empty list.
struct Subscribe {
  std::optional<std::vector<std::string>> events{};  ///< their tags; else all
  bool batched = false;                  ///< as `EventBatch` messages; else each event is a message
  std::optional<std::uint64_t> after{};  ///< resumes after this `seq`, within `kept_events`

  bool operator==(const Subscribe&) const = default;
};
BOOST_DESCRIBE_STRUCT(Subscribe, (), (events, batched, after))

}  // namespace populace
