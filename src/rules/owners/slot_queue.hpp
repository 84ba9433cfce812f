#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <populace/ticket.hpp>
#include <utility>
#include <vector>

namespace populace {

/// Slots by rising key, then index. An entry is not taken out when its slot changes: it is dropped
/// once it comes to the front and no longer holds.
class SlotQueue {
 public:
  using Entry = std::pair<std::int64_t, SlotIndex>;

  void push(std::int64_t key, SlotIndex index) {
    heap_.emplace_back(key, index);
    std::ranges::push_heap(heap_, std::greater{});
  }

  /// Entries that no longer hold count too.
  [[nodiscard]] bool has_key_up_to(std::int64_t key) const {
    return !heap_.empty() && heap_.front().first <= key;
  }

  [[nodiscard]] const void* data() const { return heap_.data(); }

  template <class Predicate>
  std::optional<Entry> front(Predicate still_holds) {
    while (!heap_.empty() && !still_holds(heap_.front().first, heap_.front().second)) {
      std::ranges::pop_heap(heap_, std::greater{});
      heap_.pop_back();
    }
    return heap_.empty() ? std::nullopt : std::optional{heap_.front()};
  }

 private:
  std::vector<Entry> heap_;
};

}  // namespace populace
