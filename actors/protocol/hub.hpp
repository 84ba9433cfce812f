#pragma once

// In a cluster: between the registry and the hub, which has the zones run on nodes.

#include <boost/describe/class.hpp>
#include <optional>
#include <populace/store.hpp>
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

using HubInput = std::variant<PlaceZone, LaunchZone, ZoneMail, WorldFileApplied>;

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
