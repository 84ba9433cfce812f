#pragma once

// What a node's member and the home node's hub say to each other.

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
inline constexpr std::uint64_t protocol = 2;

/// Opens a session.
struct Hello {
  Fence term{};  ///< of the home that it is meant for
  NodeId node{};
  std::string address{};
  std::vector<std::string> pins{};
  bool draining = false;
  Digest options{};
  std::optional<Digest> lists{};  ///< nothing from a node that has joined before
};
BOOST_DESCRIBE_STRUCT(Hello, (), (term, node, address, pins, draining, options, lists))

// -- for callers, subscribers and worlds ----------------------------------------------------------

/// One of a node's worlds. Port 0 is for all else.
enum class Port : std::uint64_t {};

struct WorldGone {};
BOOST_DESCRIBE_STRUCT(WorldGone, (), ())

struct Uplink {
  Port port{};
  std::variant<Call, Subscribe, ResumeWorld, Attach, WorldReport, WorldGone> message{};
};
BOOST_DESCRIBE_STRUCT(Uplink, (), (port, message))

struct Downlink {
  Port port{};
  std::variant<Reply, EventBatch, EventsMissed, AttachRequest, Orders, Detached> message{};
};
BOOST_DESCRIBE_STRUCT(Downlink, (), (port, message))

/// The home is giving up its term. Calls after this one were not taken.
struct Farewell {
  CallId last_call{};
};
BOOST_DESCRIBE_STRUCT(Farewell, (), (last_call))

// -- for the node ---------------------------------------------------------------------------------

/// What the zones of all nodes share in this term.
struct Welcome {
  RunId run{};
  std::uint64_t seed = 0;
  std::int64_t milliseconds_ahead = 0;  ///< of the database's clock, if that was set back
};
BOOST_DESCRIBE_STRUCT(Welcome, (), (run, seed, milliseconds_ahead))

/// The node cannot join, now or later.
struct Refusal {
  Error error{};
};
BOOST_DESCRIBE_STRUCT(Refusal, (), (error))

/// The node is to get no more zones, in this term or a later one.
struct Draining {};
BOOST_DESCRIBE_STRUCT(Draining, (), ())

// -- for zones ------------------------------------------------------------------------------------

/// Answered in `ZonesClaimed`, once the last holder has handed it over or its lease has ended.
struct TakeZone {
  PartitionId partition{};
  Fence handed{};
};
BOOST_DESCRIBE_STRUCT(TakeZone, (), (partition, handed))

/// An `Assign`, without what is worked out from the plan.
struct SentAssign {
  SpawnerId owner{};
  LifeId life{};
  std::shared_ptr<const Plan> plan{};
  std::uint64_t seed = 0;
};
BOOST_DESCRIBE_STRUCT(SentAssign, (), (owner, life, plan, seed))

/// A `WorldFlagChanged`, without the other flags.
struct SentFlag {
  std::string flag{};
  bool value = false;
};
BOOST_DESCRIBE_STRUCT(SentFlag, (), (flag, value))

using SentInput = boost::mp11::mp_replace<boost::mp11::mp_replace<ZoneInput, Assign, SentAssign>,
                                          WorldFlagChanged, SentFlag>;

struct SentMail {
  PartitionId partition{};
  std::vector<SentInput> inputs{};
};
BOOST_DESCRIBE_STRUCT(SentMail, (), (partition, inputs))

struct SentLaunch {
  Fence fence{};
  PartitionRow partition{};
  std::vector<SentAssign> assignments{};
  std::optional<Attachment> attachment{};
  FlagSnapshot world_flags = no_flags();
  GameClock clock{};
};
BOOST_DESCRIBE_STRUCT(SentLaunch, (),
                      (fence, partition, assignments, attachment, world_flags, clock))

SentMail for_sending(ZoneMail mail);
SentLaunch for_sending(LaunchZone order);

// -- letters --------------------------------------------------------------------------------------

using Up = std::variant<Uplink, Committed, ZonesClaimed>;
using Down =
    std::variant<Downlink, SentMail, SentLaunch, TakeZone, Welcome, Refusal, Draining, Farewell>;

/// Each is defined for `Hello`, and for a vector of `Up` or of `Down`.
template <class Letter>
std::string seal(const Letter& letter);
template <class Letter>
Expected<Letter> unseal(std::string_view bytes);

}  // namespace populace::cluster
