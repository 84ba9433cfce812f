#pragma once

// In a cluster: between the registry and the hub, which has the zones run on nodes.

#include <boost/describe/class.hpp>
#include <memory>
#include <optional>
#include <populace/store.hpp>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "actors/protocol/zones.hpp"
#include "src/state/digest.hpp"

namespace populace {

// -- to the hub ---------------------------------------------------------------------------------

/// Has a node claim the zone, now and whenever its node is lost, until it closes.
struct PlaceZone {
  PartitionId partition{};
  InstanceRef place{};
  Fence handed{};  ///< under which it fell asleep, if it did
};

/// Starts a zone's actor on the node that holds `fence`.
struct LaunchZone {
  Fence fence{};
  PartitionRow partition{};
  std::vector<Assign> assignments{};
  std::optional<Attachment> attachment{};
  FlagSnapshot world_flags = no_flags();
  GameClock clock{};
};

/// Inputs for a zone on some node. They are dropped if its actor has ended.
struct ZoneMail {
  PartitionId partition{};
  std::vector<ZoneInput> inputs{};
};

struct WorldFileApplied {
  Digest digest{};
};

/// The zone is attached, and its orders are not held. If `world` is at the zone's node, the two may
/// bypass the home until the zone's next `Detach` or `Handover`.
struct AllowBypass {
  PartitionId partition{};
  caf::actor world{};
  Attachment attachment{};
};

/// Answers `BypassOpened`, after all the notices that went through the home before that.
struct BypassReady {
  PartitionId partition{};
};
BOOST_DESCRIBE_STRUCT(BypassReady, (), (partition))

using HubInput =
    std::variant<PlaceZone, LaunchZone, ZoneMail, WorldFileApplied, AllowBypass, BypassReady>;

/// Sent once the home partition has committed all that led to it.
struct ToHub {
  std::vector<HubInput> inputs{};
};

// -- to the registry ----------------------------------------------------------------------------

/// Zones that are to move, or whose node is lost. Each gets a `Handover` as its last input.
struct ZonesStopping {
  std::vector<PartitionId> partitions{};
};

/// What a node found in the rows of a zone that it has claimed.
struct ClaimedZone {
  PartitionId partition{};
  Fence fence{};
  std::vector<DispatchRow> dispatches{};
  std::vector<IndexUpdate> alive{};
};
BOOST_DESCRIBE_STRUCT(ClaimedZone, (), (partition, fence, dispatches, alive))

/// Each is answered with a `LaunchZone`.
struct ZonesClaimed {
  std::vector<ClaimedZone> zones{};
};
BOOST_DESCRIBE_STRUCT(ZonesClaimed, (), (zones))

/// No more notices for this zone go through the home.
struct BypassOpened {
  PartitionId partition{};
};
BOOST_DESCRIBE_STRUCT(BypassOpened, (), (partition))

/// What the home needs of a notice that has bypassed it, for its entity index and its strays.
struct NoticeDigest {
  enum class Kind : std::uint8_t { confirmation, removal, recall_done };

  Kind kind{};
  Ticket ticket{};
  EntityId entity{};
};
BOOST_DESCRIBE_STRUCT(NoticeDigest, (), (kind, ticket, entity))

struct BypassedNotices {
  std::vector<NoticeDigest> notices{};
};
BOOST_DESCRIBE_STRUCT(BypassedNotices, (), (notices))

/// Asks for all events after that `seq`, as `PackedEvents`.
struct SubscribeNode {
  std::uint64_t after = 0;
};
BOOST_DESCRIBE_STRUCT(SubscribeNode, (), (after))

/// A vector of events, packed once for all nodes.
struct PackedEvents {
  std::shared_ptr<const std::string> bytes{};
};
BOOST_DESCRIBE_STRUCT(PackedEvents, (), (bytes))

/// For a world's front: the world no longer serves these, so spawns that wait for them are stale.
struct ZonesTaken {
  std::vector<PartitionId> partitions{};
};
BOOST_DESCRIBE_STRUCT(ZonesTaken, (), (partitions))

/// The entity that a command names without a ticket, if any. Only the index knows its owner.
inline std::optional<EntityId> unticketed_entity_in(const Command& command) {
  if (const auto* removal = std::get_if<RemoveEntity>(&command)) {
    return removal->ticket ? std::nullopt : std::optional{removal->entity};
  }
  if (const auto* update = std::get_if<UpdateEntity>(&command)) {
    return update->ticket ? std::nullopt : std::optional{update->entity};
  }
  if (const auto* question = std::get_if<TryGetSpawnerOf>(&command)) {
    return question->entity;
  }
  if (const auto* release = std::get_if<ReleaseEntity>(&command)) {
    return release->entity;
  }
  const auto* despawn = std::get_if<DespawnEntity>(&command);
  return despawn != nullptr ? std::optional{despawn->entity} : std::nullopt;
}

/// The ids that the notices give out. A waiting command that names one is about an earlier entity.
inline std::set<EntityId> confirmed_in(const WorldReport& report) {
  std::set<EntityId> entities;
  for (const auto& notice : report.notices) {
    if (const auto* confirmed = std::get_if<SpawnConfirmed>(&notice)) {
      entities.insert(confirmed->entity);
    }
  }
  return entities;
}

inline std::set<EntityId> confirmed_in(const BypassedNotices& bypassed) {
  std::set<EntityId> entities;
  for (const auto& notice : bypassed.notices) {
    if (notice.kind == NoticeDigest::Kind::confirmation) {
      entities.insert(notice.entity);
    }
  }
  return entities;
}

/// The answer to a command that was held back for too long. It has had no effect.
inline Error held_too_long() {
  return {.code = ErrorCode::unavailable,
          .message = "a zone has no node, or its world has yet to attach"};
}

/// A `ConnectWorld` that is repeated to each new home node. It does not replace a later one.
struct ResumeWorld {
  ConnectWorld request{};
  Time since{};
};
BOOST_DESCRIBE_STRUCT(ResumeWorld, (), (request, since))

}  // namespace populace

POPULACE_LOCAL_MESSAGE(populace::ToHub, 41)
POPULACE_LOCAL_MESSAGE(populace::ZonesStopping, 42)
POPULACE_LOCAL_MESSAGE(populace::ZonesClaimed, 43)
POPULACE_LOCAL_MESSAGE(populace::ResumeWorld, 44)
POPULACE_LOCAL_MESSAGE(populace::BypassOpened, 45)
POPULACE_LOCAL_MESSAGE(populace::BypassedNotices, 46)
POPULACE_LOCAL_MESSAGE(populace::SubscribeNode, 47)
POPULACE_LOCAL_MESSAGE(populace::PackedEvents, 48)
POPULACE_LOCAL_MESSAGE(populace::ZonesTaken, 49)
