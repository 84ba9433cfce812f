#pragma once

#include <optional>
#include <populace/time.hpp>

#include "actors/runtime/actor.hpp"

namespace populace {

/// Asks the ticker for one `Wake`, in place of any that the sender asked for before.
struct WakeAt {
  std::optional<Time> time{};

  bool operator==(const WakeAt&) const = default;
};

/// Asks the ticker for a `Wake` once more urgent work has had its turn.
struct WakeWhenIdle {};

/// Asks the ticker for one `Settled` once the world has had time to answer what is under way: on
/// virtual time within the same instant, and else after a moment.
struct WakeWhenSettled {};
struct Settled {};

/// A time that was asked for has come.
struct Wake {
  bool operator==(const Wake&) const = default;
};

/// Time has moved on.
struct Tick {
  bool idle = false;  ///< and there is time for background work
};

/// An actor sends this to itself, to learn when it has read the messages ahead of it.
struct Flush {};

/// An actor's one wake-up. It tells the ticker only of changes.
class Alarm {
 public:
  explicit Alarm(caf::actor ticker) : ticker_{std::move(ticker)} {}

  void set(const Self& self, std::optional<Time> time) {
    if (time != set_for_) {
      change(self, time);
    }
  }
  /// Call it for each `Wake`.
  void rang() { set_for_.reset(); }

 private:
  void change(const Self& self, std::optional<Time> time);

  caf::actor ticker_;
  std::optional<Time> set_for_;
};

/// Lets an actor work through its mailbox before it sends what has built up.
class Flusher {
 public:
  /// True if the time to send is now. Otherwise a `Flush` follows the mail that is waiting.
  bool due(const Self& self);
  /// Call it for each `Flush`.
  void flushed() { awaiting_flush_ = false; }

 private:
  bool awaiting_flush_ = false;
};

}  // namespace populace

POPULACE_LOCAL_MESSAGE(populace::WakeAt, 81)
POPULACE_LOCAL_MESSAGE(populace::WakeWhenIdle, 82)
POPULACE_LOCAL_MESSAGE(populace::WakeWhenSettled, 83)
POPULACE_LOCAL_MESSAGE(populace::Settled, 84)
POPULACE_LOCAL_MESSAGE(populace::Wake, 85)
POPULACE_LOCAL_MESSAGE(populace::Tick, 86)
POPULACE_LOCAL_MESSAGE(populace::Flush, 87)
