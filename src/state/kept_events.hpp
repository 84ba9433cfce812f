#pragma once

#include <cstdint>
#include <deque>
#include <populace/events.hpp>
#include <utility>
#include <vector>

namespace populace {

inline std::uint64_t seq_of(const Event& event) {
  return std::visit([](const EventHeader& header) { return header.seq; }, event);
}

/// Refusals are kept apart from other events, as blocked slots raise them without end.
inline bool is_refusal(const Event& event) {
  return std::holds_alternative<PlacementRefused>(event);
}

/// What an event counts for against `kept_events`: 1, and 1 more for each 100 in its audience.
std::int64_t kept_weight(const Event& event);

/// A queue that drops its oldest item whenever the others weigh as much as its limit.
template <class Item>
class NewestItems {
 public:
  explicit NewestItems(std::int64_t limit = 0) : limit_{limit} {}

  template <class OnDrop>
  void push(Item item, std::int64_t weight, OnDrop on_drop) {
    items_.push_back(std::move(item));
    weights_.push_back(weight);
    weight_ += weight;
    while (!items_.empty() && weight_ - weights_.front() >= limit_) {
      on_drop(items_.front());
      weight_ -= weights_.front();
      items_.pop_front();
      weights_.pop_front();
    }
  }

  [[nodiscard]] const std::deque<Item>& items() const { return items_; }

  std::deque<Item> take() {
    weights_.clear();
    weight_ = 0;
    return std::exchange(items_, {});
  }

 private:
  std::int64_t limit_;
  std::int64_t weight_ = 0;
  std::deque<Item> items_;
  std::deque<std::int64_t> weights_;
};

/// The events from which a reader can resume: the newest `limit` refusals, and as many others.
class KeptEvents {
 public:
  struct Replay {
    std::uint64_t next = 0;  ///< from this `seq` on, only refusals can be missing
    std::vector<Event> events{};
  };

  /// `stored` is what the journal has, in any order, and `last` the newest `seq` that was given.
  KeptEvents(std::int64_t limit, std::vector<Event> stored, std::uint64_t last);

  /// They follow the last in order. After a gap, all that came before it is forgotten.
  void add(const std::vector<Event>& events);
  /// Forgets all, as the events before `next` were missed.
  void skip_to(std::uint64_t next);

  /// A reader has missed events unless `next` follows `after`.
  [[nodiscard]] Replay since(std::uint64_t after) const;

 private:
  void keep(Event event);

  std::int64_t limit_;
  NewestItems<Event> refusals_{limit_};
  NewestItems<Event> others_{limit_};
  std::uint64_t first_ = 1;  ///< no later event has been dropped, but for refusals
  std::uint64_t last_ = 0;
};

}  // namespace populace
