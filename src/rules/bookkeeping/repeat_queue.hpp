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
      line_.emplace_back(life, *time);
      if (!is_new) {
        drop_outdated();
      }
    }
  }

  [[nodiscard]] std::optional<Time> next() const {
    return line_.empty() ? std::nullopt : std::optional{line_.front().second};
  }

  std::optional<LifeId> take_due(Time now) {
    if (line_.empty() || line_.front().second > now) {
      return std::nullopt;
    }
    const auto life = line_.front().first;
    set(life, std::nullopt);
    return life;
  }

 private:
  using Entry = std::pair<LifeId, Time>;

  /// A replaced entry stays until it reaches the front, or most entries are stale.
  void drop_outdated() {
    const auto is_outdated = [this](const Entry& entry) {
      const auto current = times_.find(entry.first);
      return current == times_.end() || current->second != entry.second;
    };
    if (times_.empty()) {
      line_.clear();
      if (times_.bucket_count() > 100) {
        times_.rehash(0);  // frees the room that a first wave took
      }
    } else if (line_.size() > 2 * times_.size() + 16) {
      std::erase_if(line_, is_outdated);
    }
    while (!line_.empty() && is_outdated(line_.front())) {
      line_.pop_front();
    }
  }

  std::deque<Entry> line_;
  boost::unordered_flat_map<LifeId, Time> times_;
};

}  // namespace populace
