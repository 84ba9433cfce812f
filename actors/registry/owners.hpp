#pragma once

#include <cstdint>
#include <vector>

#include "actors/registry/caps.hpp"
#include "actors/registry/owner_controls.hpp"
#include "actors/registry/owner_history.hpp"
#include "actors/registry/zones.hpp"
#include "src/rules/bookkeeping/directory.hpp"

namespace populace {

/// The directory of spawners, sets, bosses and encounters: it gives out their ids, stores their
/// entries, and starts and ends their lives in the zones.
class Owners {
 public:
  Owners(HomePartition& home, Zones& zones, const Caps& caps, PartitionRows& rows);

  /// Adds or updates a spawner or an encounter that is known to fit.
  SpawnerId put(Plan plan, Origin origin);
  /// Gives out an id. With `live`, the plan starts in its zone.
  const OwnerEntry& add(Plan plan, Origin origin, bool live = true);
  /// Ends the entry's life, if it has one, and with `live` starts another.
  void start_new_life(OwnerEntry entry, Plan plan, bool live = true);
  void remove(const OwnerEntry& entry);
  /// The set answers the request, with whether it was still running.
  void cancel_set(OwnerEntry entry, Dismissal dismissal, const Request& request = {});
  void forget_ended_set(LifeId life);
  const OwnerEntry& save(OwnerEntry entry);

  /// Counts an instance's templates against `max_entities`, or with -1 stops doing so.
  void count_instance(const std::string& zone, std::int64_t change) {
    directory_.count_instance(zone, change);
  }
  /// These tell the zone nothing, since it ends the lives itself.
  void forget_sets_in(const InstanceRef& place);
  void forget_all_in(const InstanceRef& place);

  /// Every life in a partition, for an actor that starts from its rows.
  [[nodiscard]] std::vector<Assign> assignments_for(const Partition& partition) const;
  /// Tells such an actor again of the sets that were cancelled.
  void repeat_cancels(Partition& partition);

  /// Those that are active.
  [[nodiscard]] std::vector<Partition*> partitions_of(const OwnerEntry& entry);

  [[nodiscard]] const Directory& directory() const { return directory_; }
  [[nodiscard]] OwnerControls& controls() { return controls_; }
  [[nodiscard]] const OwnerControls& controls() const { return controls_; }
  [[nodiscard]] OwnerHistory& history() { return history_; }
  /// What is left of `max_entities`, before the jobs' share.
  [[nodiscard]] std::int64_t free_slots() const;
  void reserve_for_jobs(std::int64_t slots) { reserved_for_jobs_ = slots; }
  [[nodiscard]] Expected<void> check_room(std::int64_t more_slots) const;

 private:
  [[nodiscard]] BlueprintPtr blueprint_of(Plan plan) const;
  [[nodiscard]] Assign assignment_of(const OwnerEntry& entry, const Partition& partition) const;
  void end_life(const OwnerEntry& entry, Dismissal dismissal, const Request& request = {});
  void cancel_waves(const OwnerEntry& encounter);
  /// What an entry keeps open or counted.
  void retain(const OwnerEntry& entry);
  void release(const OwnerEntry& entry);
  void assign(const OwnerEntry& entry);
  void erase(const OwnerEntry& entry);

  HomePartition* home_;
  Zones* zones_;
  const Caps* caps_;
  Directory directory_;
  OwnerControls controls_;
  OwnerHistory history_;
  std::int64_t reserved_for_jobs_ = 0;
};

/// As in `spawner "wolves"` or `spawner 7`.
std::string describe(std::string_view what, const SpawnerRef& reference);
Error name_taken_by(const OwnerEntry& holder);

}  // namespace populace
