#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <populace/commands/garrisons.hpp>
#include <populace/error.hpp>
#include <set>
#include <string>
#include <vector>

#include "src/garrison/effects.hpp"
#include "src/garrison/job_memory.hpp"
#include "src/garrison/occupancy.hpp"
#include "src/garrison/town_map.hpp"
#include "src/placement/judge.hpp"
#include "src/placement/random.hpp"

namespace populace {

class Layout;

/// Templates, generation jobs and town commands: all of garrisons that is not an actor.
///
/// Commands arrive with their ranges checked, and one that fails changes nothing. `free_slots` is
/// what is left of `max_entities` after every spawner, every set and `reserved_slots()`.
class JobQueue {
 public:
  /// Whether a spawned job has a unit that is alive, remembered or still to come.
  using HasUnitsLeft = std::function<bool(JobId)>;

  /// `options.seed` is filled in. `terrains` and `policy`, which may be null, outlive the queue.
  /// With `stored` rows it goes on where it was, and a job that was running starts again.
  JobQueue(const SpawnerOptions& options, const ZoneTerrains& terrains,
           SpawnPlacementPolicy* policy, PolicyFailureReporter report, JobQueueRows stored = {});
  JobQueue(const JobQueue&) = delete;
  JobQueue& operator=(const JobQueue&) = delete;
  ~JobQueue();

  /// Replaces the templates of the options. One of the same name that was added at run time wins.
  void set_file_templates(const std::vector<GarrisonDefinition>& templates);

  /// What all jobs and their groups may take together, if there is a limit.
  void set_memory(std::optional<std::int64_t> bytes) { most_bytes_ = bytes.value_or(no_limit); }

  Expected<AddGarrison::Result> add_garrison(const AddGarrison& command, Time now);
  Expected<JobId> enqueue_generation(const EnqueueGeneration& command, Time now,
                                     std::int64_t free_slots);
  [[nodiscard]] Expected<GetJob::Result> get_job(const GetJob& command, Time now) const;

  /// Also false if the job was despawned and another has taken its ground since.
  Expected<bool> spawn_job(const SpawnJob& command, Time now, std::int64_t free_slots);

  /// True if the job was spawned. Either way, it holds no ground afterwards.
  Expected<bool> despawn_job(const DespawnJob& command, Time now);
  Expected<bool> cancel_job(const CancelJob& command, Time now);

  [[nodiscard]] Expected<GetTowns::Result> get_towns(const GetTowns& command, Time now) const;
  Expected<std::vector<JobId>> spawn_towns_zone(const SpawnTownsZone& command, Time now,
                                                std::int64_t free_slots,
                                                const HasUnitsLeft& has_units_left);
  Expected<std::vector<JobId>> spawn_towns_all_zones(const SpawnTownsAllZones& command, Time now,
                                                     std::int64_t free_slots,
                                                     const HasUnitsLeft& has_units_left);
  Expected<std::vector<JobId>> spawn_towns_circle(const SpawnTownsCircle& command, Time now,
                                                  std::int64_t free_slots,
                                                  const HasUnitsLeft& has_units_left);

  /// Spends at most `yield_operations` on spawning the last job, or laying out the next.
  void work(Time now);
  [[nodiscard]] bool has_work() const { return state_.spawning || !unfinished_.empty(); }

  /// The most that queued and running jobs may still add.
  [[nodiscard]] std::int64_t reserved_slots() const {
    return reserved_slots_ + (state_.spawning ? state_.spawning->units_left : 0);
  }

  /// Everything that happened since the last call.
  JobEffects take_effects();

 private:
  struct TownChoice;

  static constexpr auto no_limit = std::numeric_limits<std::int64_t>::max();

  [[nodiscard]] Expected<const GarrisonDefinition*> template_named(const std::string& name) const;
  [[nodiscard]] JobRow draft(JobId id, const GarrisonDefinition& definition,
                             const EnqueueGeneration& order, Time now) const;
  Expected<std::vector<JobId>> admit(std::vector<JobRow> drafts, std::int64_t free_slots);
  static tl::unexpected<Error> too_many(std::int64_t needed, std::int64_t free_slots);
  /// Whether `needed` bytes fit beside those that are `taken`, once spare records are dropped.
  [[nodiscard]] Expected<void> check_memory(std::int64_t needed, std::int64_t taken) const;
  void drop_spare_records();
  void restore(JobQueueRows stored);
  void note_changed(const JobRow& job);

  JobRow* find(JobId id);
  void start(JobRow& job, Time now);
  void fail(JobRow& job, const std::string& error, Time now);
  void conclude(JobRow& job, Time now);
  void finish(JobRow& job, JobStatus status, Time now);
  void mark_spawned(JobRow& job);
  void spawn_a_slice();
  void set_holds_ground(JobRow& job, bool holds);
  [[nodiscard]] bool is_old(const JobRow& job) const;
  void keep_finished(JobId id);
  void forget(JobRow& job);

  [[nodiscard]] Expected<std::vector<const GarrisonDefinition*>> templates_for(
      const TownChoice& choice) const;
  Expected<std::vector<JobId>> garrison_towns(std::vector<TownPost> posts, const TownChoice& choice,
                                              Time now, std::int64_t free_slots,
                                              const HasUnitsLeft& has_units_left);
  void drop_occupied(std::vector<TownPost>& posts, const HasUnitsLeft& has_units_left) const;

  const ZoneTerrains* terrains_;
  SpawnPlacementPolicy* policy_;
  PolicyFailureReporter report_;
  Seed world_seed_;
  std::int64_t yield_operations_;
  std::uint64_t kept_jobs_;
  TownMap towns_;

  JobQueueRow state_;
  std::map<std::string, GarrisonDefinition> templates_;
  std::set<std::string> added_at_run_time_;
  std::map<JobId, JobRow> jobs_;
  std::set<JobId> unfinished_;
  std::map<std::uint64_t, JobId> newest_finished_;  ///< at most `kept_jobs`, by `finish_order`
  std::int64_t reserved_slots_ = 0;
  JobMemory memory_;
  std::int64_t most_bytes_ = no_limit;
  Occupancy occupancy_;
  std::unique_ptr<Layout> layout_;  ///< of the oldest unfinished job, once work on it has begun

  JobEffects effects_;
  std::set<JobId> changed_jobs_;
};

}  // namespace populace
