#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <optional>
#include <populace/time.hpp>
#include <string>

#include "src/rules/bookkeeping/cap_table.hpp"
#include "src/rules/bookkeeping/spawn_budget.hpp"

namespace populace {

/// Decides how many orders each owner of one zone may make. An owner under a cap needs room there
/// first, and then every owner needs its share of the `spawn_budget`.
class Allowances {
 public:
  using Shares = SpawnBudget::Shares;

  /// A `budget` of 0 is none.
  Allowances(std::int64_t budget, Duration tick) : has_budget_{budget > 0}, budget_{budget, tick} {}

  /// `cap` is empty for an owner that has none.
  void assign(const std::string& cap, std::int64_t max, CapTable::Member member);
  void set_max(const std::string& cap, std::int64_t max) { caps_.set_max(cap, max); }
  /// Its actor has failed. It keeps the room of its entities, and nothing else.
  void note_failed(LifeId life);
  void forget(LifeId life);

  void note_capped_input(LifeId life) { caps_.note_input(life); }
  /// `allowed` is what the step's input had allowed it.
  void note_step(LifeId life, bool capped, Demand demand, std::int64_t allowed);

  [[nodiscard]] bool may_have_shares() const { return has_budget_ || caps_.has_changes(); }
  Shares share_out(Time now);
  [[nodiscard]] std::optional<Time> next_share() const { return budget_.next_share(); }

 private:
  bool has_budget_;
  SpawnBudget budget_;
  CapTable caps_;
  boost::unordered_flat_map<LifeId, std::int64_t> pending_;  ///< allowances that await their steps
};

}  // namespace populace
