#pragma once

// The messages of a session, between a node's member and the home node's hub.

#include <boost/describe/class.hpp>
#include <boost/mp11/algorithm.hpp>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "actors/protocol/commits.hpp"
#include "actors/protocol/hub.hpp"

namespace populace::cluster {

/// Raise it with any change to what nodes send each other. Nodes compare it through the database,
/// so none ever has to read another version's messages.
inline constexpr std::uint64_t protocol = 4;

/// Opens a session.
struct Hello {
  Fence home_fence{};  ///< a hub with another fence ignores it
  NodeId node{};
  std::string address{};
  std::vector<std::string> pins{};
  bool draining = false;
  Digest options{};
  std::optional<Digest> lists{};  ///< checked only at a node's first join
};
BOOST_DESCRIBE_STRUCT(Hello, (), (home_fence, node, address, pins, draining, options, lists))

// -- for callers, subscribers and worlds ----------------------------------------------------------

/// Each world at a node is a client. Client 0 stands for all its other callers and subscribers.
enum class ClientId : std::uint64_t {};

struct WorldGone {};
BOOST_DESCRIBE_STRUCT(WorldGone, (), ())

struct FromClient {
  ClientId client{};
  std::variant<Call, SubscribeNode, ResumeWorld, Attach, WorldReport, WorldGone, RepeatProbe>
      message{};
};
BOOST_DESCRIBE_STRUCT(FromClient, (), (client, message))

struct ToClient {
  ClientId client{};
  std::variant<Reply, PackedEvents, EventsMissed, AttachRequest, Orders, Detached, RepeatProbe,
               ZonesTaken>
      message{};
};
BOOST_DESCRIBE_STRUCT(ToClient, (), (client, message))

/// The home is giving up the home partition. It has ignored the calls after `last_call`.
struct Resigning {
  CallId last_call{};
};
BOOST_DESCRIBE_STRUCT(Resigning, (), (last_call))

// -- for the node ---------------------------------------------------------------------------------

/// Accepts a `Hello`, with the values that the zones of all nodes must share.
struct Welcome {
  RunId run{};
  std::uint64_t seed = 0;
  std::int64_t milliseconds_ahead = 0;  ///< of the database's clock, if that was set back
};
BOOST_DESCRIBE_STRUCT(Welcome, (), (run, seed, milliseconds_ahead))

/// The node cannot join, now or later.
struct JoinRefused {
  Error error{};
};
BOOST_DESCRIBE_STRUCT(JoinRefused, (), (error))

/// The node is to get no more zones, from this home or a later one.
struct Draining {};
BOOST_DESCRIBE_STRUCT(Draining, (), ())

// -- for zones ------------------------------------------------------------------------------------

/// The node answers with `ZonesClaimed`, once the zone's last owner has handed it over or lost its
/// lease.
struct ClaimZone {
  PartitionId partition{};
  Fence handed{};
};
BOOST_DESCRIBE_STRUCT(ClaimZone, (), (partition, handed))

/// An `Assign`, with the plan in place of the blueprint that is built from it.
struct WireAssign {
  SpawnerId owner{};
  LifeId life{};
  std::shared_ptr<const Plan> plan{};
  std::uint64_t seed = 0;
  std::int64_t cap_max = 0;
  FlagRises rises{};
  Controls controls{};
};
BOOST_DESCRIBE_STRUCT(WireAssign, (), (owner, life, plan, seed, cap_max, rises, controls))

/// A `WorldFlagChanged`, without the other flags.
struct WireFlag {
  std::string flag{};
  bool value = false;
  std::uint64_t rise = 0;
};
BOOST_DESCRIBE_STRUCT(WireFlag, (), (flag, value, rise))

using WireInput = boost::mp11::mp_replace<boost::mp11::mp_replace<ZoneInput, Assign, WireAssign>,
                                          WorldFlagChanged, WireFlag>;

struct WireMail {
  PartitionId partition{};
  std::vector<WireInput> inputs{};
};
BOOST_DESCRIBE_STRUCT(WireMail, (), (partition, inputs))

struct WireLaunch {
  Fence fence{};
  PartitionRow partition{};
  std::vector<WireAssign> assignments{};
  std::optional<Attachment> attachment{};
  FlagSnapshot world_flags = no_flags();
  GameClock clock{};
};
BOOST_DESCRIBE_STRUCT(WireLaunch, (),
                      (fence, partition, assignments, attachment, world_flags, clock))

/// The zone and this world of the node may bypass the home. The node answers with `BypassOpened`.
struct OpenBypass {
  PartitionId partition{};
  ClientId client{};
  Attachment attachment{};
};
BOOST_DESCRIBE_STRUCT(OpenBypass, (), (partition, client, attachment))

/// The node is to send what it has deferred, and then `CaughtUp`.
struct CatchUp {};
BOOST_DESCRIBE_STRUCT(CatchUp, (), ())

struct CaughtUp {};
BOOST_DESCRIBE_STRUCT(CaughtUp, (), ())

WireMail to_wire(ZoneMail mail);
WireLaunch to_wire(LaunchZone order);

// -- payloads -------------------------------------------------------------------------------------

using MemberMessage =
    std::variant<FromClient, Committed, ZonesClaimed, BypassOpened, BypassedNotices, CaughtUp>;
using HubMessage = std::variant<ToClient, WireMail, WireLaunch, ClaimZone, Welcome, JoinRefused,
                                Draining, Resigning, OpenBypass, BypassReady, CatchUp>;

/// Each is defined for `Hello`, and for a vector of `MemberMessage` or of `HubMessage`. `decode`
/// also reads `PackedEvents`.
template <class Message>
std::string encode(const Message& payload);
template <class Message>
Expected<Message> decode(std::string_view bytes);

}  // namespace populace::cluster
