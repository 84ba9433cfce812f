#pragma once

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>
#include <optional>
#include <populace/time.hpp>
#include <utility>
#include <vector>

namespace populace {

/// At most one wake-up for each sleeper, taken by time and then by sleeper.
template <class Sleeper>
class WakeQueue {
 public:
  /// False if that was its time already.
  bool set(const Sleeper& sleeper, std::optional<Time> time) {
    bool changed = false;
    if (!time) {
      changed = times_.erase(sleeper) > 0;
    } else if (auto [entry, is_new] = times_.try_emplace(sleeper, *time);
               is_new || std::exchange(entry->second, *time) != *time) {
      heap_.emplace_back(*time, sleeper);
      std::ranges::push_heap(heap_, std::greater{});
      changed = true;
    }
    drop_outdated();
    return changed;
  }

  [[nodiscard]] std::optional<Time> next() const {
    return heap_.empty() ? std::nullopt : std::optional{heap_.front().first};
  }

  std::optional<Sleeper> take_due(Time now) {
    if (heap_.empty() || heap_.front().first > now) {
      return std::nullopt;
    }
    auto sleeper = heap_.front().second;
    set(sleeper, std::nullopt);
    return sleeper;
  }

 private:
  using Entry = std::pair<Time, Sleeper>;

  /// A replaced entry stays in the heap until it reaches the front, or most entries are outdated.
  void drop_outdated() {
    if (heap_.size() > 2 * times_.size() + 16) {
      heap_.clear();
      for (const auto& [sleeper, time] : times_) {
        heap_.emplace_back(time, sleeper);
      }
      std::ranges::make_heap(heap_, std::greater{});
    }
    while (!heap_.empty() && !holds(heap_.front())) {
      std::ranges::pop_heap(heap_, std::greater{});
      heap_.pop_back();
    }
  }

  [[nodiscard]] bool holds(const Entry& entry) const {
    const auto current = times_.find(entry.second);
    return current != times_.end() && current->second == entry.first;
  }

  std::vector<Entry> heap_;
  boost::unordered_flat_map<Sleeper, Time> times_;
};

}  // namespace populace
