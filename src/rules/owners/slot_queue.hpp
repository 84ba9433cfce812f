#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <populace/ticket.hpp>
#include <utility>

namespace populace {

/// Slots by rising key, then index. An entry is not taken out when its slot changes: it is dropped
/// once it comes to the front and no longer holds.
class SlotQueue {
 public:
  using Entry = std::pair<std::int64_t, SlotIndex>;

  void push(std::int64_t key, SlotIndex index) {
    heap_.emplace_back(key, index);
    std::push_heap(heap_.data(), heap_.data() + heap_.size(), std::greater{});
  }

  /// Entries that no longer hold count too.
  [[nodiscard]] bool has_key_up_to(std::int64_t key) const {
    return !heap_.empty() && heap_.front().first <= key;
  }

  template <class Predicate>
  std::optional<Entry> front(Predicate still_holds) {
    while (!heap_.empty() && !still_holds(heap_.front().first, heap_.front().second)) {
      std::pop_heap(heap_.data(), heap_.data() + heap_.size(), std::greater{});
      heap_.pop_back();
    }
    return heap_.empty() ? std::nullopt : std::optional{heap_.front()};
  }

 private:
  boost::container::small_vector<Entry, 2> heap_;
};

}  // namespace populace
