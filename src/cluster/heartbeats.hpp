#pragma once

// How the two ends of a session notice that the other is lost. CAF's own heartbeats would apply to
// every connection of the actor system, which is the game's.

#include <algorithm>
#include <utility>

#include "src/cluster/periodic.hpp"
#include "src/cluster/protocol.hpp"

namespace populace::cluster {

/// Sends `peer` heartbeats in `self`'s name. A separate actor sends them, as `self` may be busy.
inline Child send_heartbeats(const Self& self, const caf::actor& peer, Duration lease) {
  return Child{spawn_periodic(self, lease / 10, [sender = self.handle(), peer](const Self&) {
    populace::send_as(sender, peer, Heartbeat{});
  })};
}

/// Times a silent peer out a little before its lease ends, so that other nodes are ready to claim
/// its zones.
class FailureDetector {
 public:
  FailureDetector(Time now, Duration lease) : lease_{lease}, checked_{now} {}

  void heard(Time now) {
    checked_ = now;
    silence_ = {};
  }

  /// Call it many times a lease. A long gap between two calls counts as a short one: the caller
  /// was stalled, and the peer's messages may be in its mailbox.
  bool has_timed_out(Time now) {
    silence_ += std::min<Duration>(now - std::exchange(checked_, now), lease_ / 5);
    return silence_ >= lease_ * 7 / 10;
  }

 private:
  Duration lease_;
  Time checked_;
  Duration silence_{};
};

}  // namespace populace::cluster
