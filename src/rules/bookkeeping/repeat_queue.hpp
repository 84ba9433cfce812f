#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>
#include <optional>
#include <populace/ticket.hpp>
#include <populace/time.hpp>
#include <utility>

namespace populace {

/// When each owner is to repeat its unanswered orders. All wait equally long, so unlike other
/// wake-ups these are due in the order in which they are set, and need no heap.
class RepeatQueue {
 public:
  void set(LifeId life, std::optional<Time> time) {
    if (!time) {
      if (!times_.empty() && times_.erase(life) > 0) {
        drop_outdated();
      }
    } else if (auto [entry, is_new] = times_.try_emplace(life, *time);
               is_new || std::exchange(entry->second, *time) != *time) {
      queue_.emplace_back(life, *time);
      if (!is_new) {
        drop_outdated();
      }
    }
  }

  [[nodiscard]] std::optional<Time> next() const {
    return queue_.empty() ? std::nullopt : std::optional{queue_.front().second};
  }

  std::optional<LifeId> take_due(Time now) {
    if (queue_.empty() || queue_.front().second > now) {
      return std::nullopt;
    }
    const auto life = queue_.front().first;
    set(life, std::nullopt);
    return life;
  }

 private:
  using Entry = std::pair<LifeId, Time>;

  /// A replaced entry stays until it reaches the front, or most entries are outdated.
  void drop_outdated() {
    const auto is_outdated = [this](const Entry& entry) {
      const auto current = times_.find(entry.first);
      return current == times_.end() || current->second != entry.second;
    };
    if (times_.empty()) {
      queue_.clear();
      if (times_.bucket_count() > 100) {
        times_.rehash(0);  // frees the room that a first wave took
      }
    } else if (queue_.size() > 2 * times_.size() + 16) {
      std::erase_if(queue_, is_outdated);
    }
    while (!queue_.empty() && is_outdated(queue_.front())) {
      queue_.pop_front();
    }
  }

  std::deque<Entry> queue_;
  boost::unordered_flat_map<LifeId, Time> times_;
};

}  // namespace populace
