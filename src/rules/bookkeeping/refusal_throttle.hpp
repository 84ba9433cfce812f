#pragma once

#include <map>
#include <optional>
#include <populace/events.hpp>

#include "src/rules/owners/owner.hpp"

namespace populace {

/// Keeps a zone's blocked slots from flooding the store and the readers of events.
///
/// Past a rate, an owner's `PlacementRefused` events are merged into one, and held for up to a
/// second. So are the rows of a step that has no other effect. The retries themselves go on.
class RefusalThrottle {
 public:
  static constexpr int per_second = 25;  ///< above the rate of one slot at the default tick
  static constexpr int burst = 100;
  static constexpr Duration longest_hold = std::chrono::seconds{1};

  /// Takes out of a step's changes what can wait, and puts back what has to come before the rest.
  /// Nothing waits of a step that is `awaited`.
  void filter(LifeId life, Owner::Changes& changes, bool awaited, Time now);

  /// Nothing while nothing is held.
  [[nodiscard]] std::optional<Time> next_release() const {
    return held_.empty() ? std::nullopt : std::optional{release_at_};
  }
  std::map<LifeId, Owner::Changes> release();

 private:
  struct Held {
    std::optional<PlacementRefused> event{};
    std::optional<Progress> progress{};
    std::map<SlotIndex, Slot> slots{};

    void add(PlacementRefused refusal);
    void take_rows(Owner::Changes& changes);
    void give_event(std::vector<Event>& events);
    void give_rows(Owner::Changes& changes);
  };

  /// Counts a refusal, and answers whether it is within the rate.
  bool admit(Time now);

  std::map<LifeId, Held> held_;
  Time release_at_;
  Time drained_at_ = Time::min();  ///< when the refusals so far have leaked out of the bucket
};

}  // namespace populace
