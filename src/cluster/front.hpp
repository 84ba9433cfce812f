#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "src/cluster/protocol.hpp"

namespace populace::cluster {

struct FrontStart {
  caf::actor node{};  ///< stopped when the front ends
  Duration lease{};   ///< a command waits up to three leases for a home
  std::function<void(bool in_touch)> on_contact{};
  std::int64_t kept_events = 0;
  Duration resend_after = std::chrono::seconds{5};
  std::vector<std::pair<caf::actor, Subscribe>> subscribers{};
  std::function<void(Expected<void>)> on_started{};  ///< called once, at the join or its failure
};

/// A node's public actor. It outlives sessions and changes of home, and callers, subscribers and
/// worlds use it as they would the registry.
///
/// While there is no session it queues commands. When a session is lost, it resends those that
/// are safe to repeat and answers the rest `unavailable`. It connects its worlds to each new home,
/// and resumes one stream of events for all of its subscribers.
///
/// Takes
/// - every command, alone or in a `Call`, `Subscribe`, `ConnectWorld`, `Attach` and `WorldReport`;
/// - `SessionOpened`, `ToClient` and `Resigning` from a member; `Renewal` and `Halt` from its node.
///
/// Sends `FromClient` to the member, and passes each `ToClient` on to its receiver.
caf::actor spawn_front(caf::actor_system& system, EnvironmentPtr environment, FrontStart start);

}  // namespace populace::cluster
