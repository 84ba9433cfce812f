#pragma once

#include <bitset>
#include <cstdint>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <vector>

#include "actors/runtime/actor.hpp"
#include "src/state/kept_events.hpp"
#include "src/state/rows.hpp"

namespace populace {

/// Who hears of which events, and the newest events, for those who resume.
class Subscribers {
 public:
  Subscribers(Self self, std::int64_t kept_events, PartitionRows& journal);

  Expected<void> subscribe(const caf::actor& subscriber, const Subscribe& subscription);
  /// For another node of a cluster, which passes all events on to its own subscribers.
  void subscribe_node(const caf::actor& node, std::uint64_t after);
  void forget(const caf::actor_addr& subscriber);
  void publish(std::vector<Event> events);
  /// For a node that passes the home node's events on, and has lost some.
  void miss(const EventsMissed& missed);

  [[nodiscard]] std::uint64_t last_event() const { return last_event_; }

 private:
  struct Subscriber {
    caf::actor actor{};
    std::bitset<std::variant_size_v<Event>> wanted{};
    bool batched = false;
    bool is_node = false;
  };

  void resume(const Subscriber& subscriber, std::uint64_t after) const;
  void tell(const Subscriber& subscriber, std::vector<Event> events) const;

  Self self_;
  std::vector<Subscriber> subscribers_;
  std::vector<caf::actor> nodes_;
  std::uint64_t last_event_;
  KeptEvents kept_;
};

}  // namespace populace
