#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <deque>
#include <optional>
#include <populace/ticket.hpp>
#include <populace/time.hpp>
#include <utility>
#include <vector>

namespace populace {

/// Shares one zone's `spawn_budget` out among its owners. They take turns, one order at a time, and
/// no stretch as long as a tick has more than the budget.
class SpawnBudget {
 public:
  using Shares = std::vector<std::pair<LifeId, std::int64_t>>;

  SpawnBudget(std::int64_t per_tick, Duration tick) : left_{per_tick}, tick_{tick} {}

  /// How many orders an owner waits to make. One that was waiting already keeps its turn.
  void want(LifeId life, std::int64_t orders);

  /// An owner that gets a share leaves the queue until it calls `want` again.
  Shares share_out(Time now);

  /// When there is more to share, if anyone is waiting for it.
  [[nodiscard]] std::optional<Time> next_share() const;

 private:
  std::int64_t left_;
  Duration tick_;
  std::deque<std::pair<Time, std::int64_t>> refills_;
  std::deque<LifeId> queue_;
  boost::unordered_flat_map<LifeId, std::int64_t> wanted_;  ///< by each owner in the queue
};

}  // namespace populace
