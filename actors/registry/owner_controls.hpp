#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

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
  /// An update may change the tags by which rates pick a spawner. Its new rate holds from `now`.
  void note_update(const SpawnerDefinition& before, const SpawnerDefinition& after, Time now);
  [[nodiscard]] std::optional<Time> next_expiry() const;
  /// Removes a rate that has ended by `now`, and answers it.
  std::optional<RateRow> take_expired(Time now);

 private:
  using RateKey = std::pair<std::optional<std::string>, std::optional<std::string>>;

  void note_rates_changed(Time since);
  [[nodiscard]] double rate_of(const SpawnerDefinition& spawner) const;

  HomePartition* home_;
  std::map<std::pair<SpawnerId, InstanceId>, Pause> pauses_;
  std::map<RateKey, RateRow> rates_;
  std::set<std::pair<Time, RateKey>> expiries_;
  std::optional<Time> rates_changed_;
};

}  // namespace populace
