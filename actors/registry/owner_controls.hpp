#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "actors/registry/home_partition.hpp"
#include "src/rules/bookkeeping/directory.hpp"

namespace populace {

/// The pauses and respawn rates that operators have set.
class OwnerControls {
 public:
  OwnerControls(HomePartition& home, PartitionRows& rows);

  /// For one of the partitions in which the owner spawns.
  [[nodiscard]] Controls of(const OwnerEntry& entry, InstanceId instance) const;

  /// With instance 0 it holds everywhere, in place of those of single instances.
  void set_pause(SpawnerId owner, InstanceId instance, Pause pause);
  void forget_pause(SpawnerId owner, InstanceId instance);
  void forget_instance_pauses(SpawnerId owner);

  /// It takes effect at `since`. False if there are too many.
  bool set_rate(const RateRow& rate, Time since);
  /// Rates pick spawners by their tags, so this one may have another from `now`.
  void note_retagged(SpawnerId owner, Time now);
  [[nodiscard]] std::optional<Time> next_expiry() const;
  /// Removes a rate that has ended by `now`, and answers it.
  std::optional<RateRow> take_expired(Time now);

 private:
  using RateKey = std::pair<std::optional<std::string>, std::optional<std::string>>;

  void record(RateChangeRow change);
  [[nodiscard]] double rate_of(const SpawnerDefinition& spawner) const;
  /// The changes that led to its present `rate`.
  [[nodiscard]] std::vector<RateStep> steps_of(const OwnerEntry& entry, double rate) const;

  HomePartition* home_;
  std::map<std::pair<SpawnerId, InstanceId>, Pause> pauses_;
  std::map<RateKey, RateRow> rates_;
  std::set<std::pair<Time, RateKey>> expiries_;
  std::deque<RateChangeRow> rate_changes_;
};

}  // namespace populace
