#pragma once

// The messages between populace and a world. `WorldLink` speaks them for a game.

#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/commands/entities.hpp>
#include <populace/commands/living_world.hpp>
#include <populace/definitions.hpp>
#include <populace/geometry.hpp>
#include <populace/ids.hpp>
#include <populace/payload.hpp>
#include <populace/ticket.hpp>
#include <string>
#include <variant>
#include <vector>

namespace populace {

inline constexpr std::uint32_t protocol_version = 1;

/// Raised by each attach. A world ignores the orders of an older one.
enum class Epoch : std::uint64_t {};

/// One start of the game.
enum class Incarnation : std::uint64_t {};

// -- to the world -------------------------------------------------------------------------------

/// Asks the world to adopt `epoch` and then send `Attach`. It is sent until the world does.
struct AttachRequest {
  RunId run{};
  Epoch epoch{};

  bool operator==(const AttachRequest&) const = default;
};
BOOST_DESCRIBE_STRUCT(AttachRequest, (), (run, epoch))

/// The world gets no more orders: another has taken its zones, or its attach was refused.
struct Detached {
  std::string reason{};

  bool operator==(const Detached&) const = default;
};
BOOST_DESCRIBE_STRUCT(Detached, (), (reason))

/// Asks for one bare entity. It is sent until answered.
struct SpawnOrder {
  Ticket ticket{};
  SpawnerId spawner{};
  std::string name{};  ///< of the spawner, set or boss
  std::string zone{};
  InstanceId instance{};
  std::string kind{};
  Pose pose{};
  Payload appearance{};
  Payload state{};  ///< as last reported, if `restored`
  bool restored = false;
  std::optional<std::int64_t> power{};                 ///< as in `Spawned`
  std::optional<std::vector<std::string>> audience{};  ///< likewise

  bool operator==(const SpawnOrder&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnOrder, (),
                      (ticket, spawner, name, zone, instance, kind, pose, appearance, state,
                       restored, power, audience))

/// Takes a ticket back. It is sent until acknowledged.
struct RecallOrder {
  Ticket ticket{};
  EntityId entity{};
  bool despawn = true;  ///< else the entity stays, as the world's own

  bool operator==(const RecallOrder&) const = default;
};
BOOST_DESCRIBE_STRUCT(RecallOrder, (), (ticket, entity, despawn))

/// A removal is committed and need not be reported again.
struct RemovalAcknowledged {
  Ticket ticket{};  ///< all zero for an entity that never had one
  EntityId entity{};

  bool operator==(const RemovalAcknowledged&) const = default;
};
BOOST_DESCRIBE_STRUCT(RemovalAcknowledged, (), (ticket, entity))

/// An owner has ended, so the world may forget the generations of its slots.
struct OwnerEnded {
  PartitionId partition{};
  LifeId life{};

  bool operator==(const OwnerEnded&) const = default;
};
BOOST_DESCRIBE_STRUCT(OwnerEnded, (), (partition, life))

using Order = std::variant<SpawnOrder, RecallOrder, RemovalAcknowledged, OwnerEnded>;

struct Orders {
  Epoch epoch{};
  std::vector<Order> orders{};

  bool operator==(const Orders&) const = default;
};
BOOST_DESCRIBE_STRUCT(Orders, (), (epoch, orders))

// -- from the world -----------------------------------------------------------------------------

/// Makes the sender the world of some or all zones, in place of any earlier one.
struct ConnectWorld {
  std::optional<std::vector<std::string>> zones{};  ///< else all

  bool operator==(const ConnectWorld&) const = default;
};
BOOST_DESCRIBE_STRUCT(ConnectWorld, (), (zones))

struct SpawnConfirmed {
  Ticket ticket{};
  EntityId entity{};
  std::optional<Pose> adjusted{};  ///< where it really stands, if not where it was ordered

  bool operator==(const SpawnConfirmed&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnConfirmed, (), (ticket, entity, adjusted))

struct SpawnDeclined {
  Ticket ticket{};

  bool operator==(const SpawnDeclined&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnDeclined, (), (ticket))

struct RecallDone {
  Ticket ticket{};

  bool operator==(const RecallDone&) const = default;
};
BOOST_DESCRIBE_STRUCT(RecallDone, (), (ticket))

using Notice = std::variant<SpawnConfirmed, SpawnDeclined, RecallDone, RemoveEntity, UpdateEntity>;

/// What happened in the world, in order.
struct WorldReport {
  Incarnation incarnation{};
  Epoch epoch{};
  std::vector<Notice> notices{};

  bool operator==(const WorldReport&) const = default;
};
BOOST_DESCRIBE_STRUCT(WorldReport, (), (incarnation, epoch, notices))

/// Everything that the world holds, listed after it adopted `epoch`.
struct Attach {
  std::uint32_t protocol = protocol_version;
  AttachRequest request{};  ///< the one that this answers
  Incarnation incarnation{};
  Epoch epoch{};  ///< the request's, or a higher one if the world was already past that
  std::vector<SpawnConfirmed> live{};
  std::vector<RemoveEntity> removals{};                 ///< those not yet acknowledged
  std::optional<std::vector<InstanceRef>> instances{};  ///< else populace keeps those it has
  std::vector<MovePlayer> players{};

  bool operator==(const Attach&) const = default;
};
BOOST_DESCRIBE_STRUCT(Attach, (),
                      (protocol, request, incarnation, epoch, live, removals, instances, players))

}  // namespace populace
