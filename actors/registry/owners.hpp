#pragma once

#include <cstdint>
#include <vector>

#include "actors/registry/zones.hpp"
#include "src/rules/bookkeeping/directory.hpp"

namespace populace {

/// The directory of spawners, sets and bosses: it gives out their ids, stores their entries, and
/// starts and ends their lives in the zones.
class Owners {
 public:
  Owners(HomePartition& home, Zones& zones, PartitionRows& rows);

  /// Adds or updates a spawner that is known to fit.
  SpawnerId put_spawner(SpawnerDefinition definition, Origin origin);
  /// Gives out an id. With `live`, the plan starts in its zone.
  const OwnerEntry& add(Plan plan, Origin origin, bool live = true);
  /// Ends the entry's life, if it has one, and with `live` starts another.
  void start_new_life(OwnerEntry entry, Plan plan, bool live = true);
  void remove(const OwnerEntry& entry);
  /// Its zone answers the request, with whether the life was still running.
  void end_life(const OwnerEntry& entry, Dismissal dismissal, const Request& request = {});
  void forget_ended_set(LifeId life);
  const OwnerEntry& save(OwnerEntry entry);

  Expected<void> activate(const InstanceRef& place);
  void deactivate(Partition& instance);

  /// Every life in a partition, for an actor that starts from its rows.
  [[nodiscard]] std::vector<Assign> assignments_for(const Partition& partition) const;
  /// Tells such an actor again of the sets that were cancelled.
  void repeat_cancels(Partition& partition);

  [[nodiscard]] const Directory& directory() const { return directory_; }
  /// What is left of `max_entities`, before the jobs' share.
  [[nodiscard]] std::int64_t free_slots() const;
  void reserve_for_jobs(std::int64_t slots) { reserved_for_jobs_ = slots; }
  [[nodiscard]] Expected<void> check_room(std::int64_t more_slots) const;

 private:
  [[nodiscard]] BlueprintPtr blueprint_of(Plan plan) const;
  [[nodiscard]] std::vector<Partition*> partitions_of(const OwnerEntry& entry);
  void assign(const OwnerEntry& entry);
  void erase(const OwnerEntry& entry);

  HomePartition* home_;
  Zones* zones_;
  Directory directory_;
  std::int64_t reserved_for_jobs_ = 0;
};

/// As in `spawner "wolves"` or `spawner 7`.
std::string describe(std::string_view what, const SpawnerRef& reference);
Error name_taken_by(const OwnerEntry& holder);

}  // namespace populace
