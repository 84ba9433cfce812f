#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "src/cluster/protocol.hpp"

namespace populace::cluster {

struct FrontStart {
  caf::actor node{};  ///< it ends with the front
  Duration lease{};   ///< a command waits three of these for a home
  std::function<void(bool in_touch)> on_contact{};
  std::int64_t kept_events = 0;
  std::vector<std::pair<caf::actor, Subscribe>> subscribers{};
  std::function<void(Expected<void>)> on_started{};  ///< called once: it has joined, or never will
};

/// The one address of a node, which outlasts every session and term. To callers, subscribers and
/// worlds it is the registry.
///
/// While there is no session it keeps their commands. When one is lost, it sends again those that
/// are safe to repeat and answers the rest `unavailable`. It connects its worlds to each new home,
/// and resumes one stream of events for all of its subscribers.
///
/// Takes
/// - every command, alone or in a `Call`, `Subscribe`, `ConnectWorld`, `Attach` and `WorldReport`;
/// - `SessionOpened`, `Downlink` and `Farewell` from a member; `Pulse` and `Halt` from its node.
///
/// Sends `Uplink` to the member, and what comes back to whoever it is for.
caf::actor spawn_front(caf::actor_system& system, EnvironmentPtr environment, FrontStart start);

}  // namespace populace::cluster
