#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <populace/options.hpp>
#include <string>
#include <vector>

#include "src/garrison/job_queue.hpp"

namespace populace {

/// Twenty riflemen within 1,000 m, named "g".
GarrisonDefinition riflemen();

/// A seeded world whose one template is `definition`.
SpawnerOptions world_with(GarrisonDefinition definition = riflemen());

Polygon square(Vec2 centre, double half_side);
std::vector<Unit> units_of(const JobRecord& job);
std::map<std::string, int> kinds_of(const JobRecord& job);

/// Plays the part of the actor that owns a queue: it gives it commands, and stores its rows.
class QueueRig {
 public:
  static constexpr std::int64_t plenty = 20'000'000;

  explicit QueueRig(SpawnerOptions world, SpawnPlacementPolicy* policy = nullptr);

  JobQueue* operator->() { return &*queue_; }

  /// `garrison` defaults to "g".
  JobId enqueue(EnqueueGeneration order = {});
  void work_off();

  /// Enqueues a job and answers its record when all work is done.
  JobRecord run(EnqueueGeneration order = {});

  std::optional<JobRecord> record(JobId job);
  bool spawn(JobId job);
  bool despawn(JobId job);
  bool cancel(JobId job);

  /// Takes the effects, and stores their rows.
  JobEffects commit();

  /// The events since the last commit, as in "job_started 1".
  std::vector<std::string> events();

  /// Builds a new queue from the stored rows.
  void restart();

  [[nodiscard]] std::size_t stored_jobs() const { return jobs_.size(); }

  SpawnerOptions options;
  Time now{};
  std::vector<std::string> policy_failures;

 private:
  ZoneTerrains terrains_;
  SpawnPlacementPolicy* policy_;
  std::optional<JobQueue> queue_;
  std::optional<JobQueueRow> queue_row_;
  std::map<std::string, TemplateRow> templates_;
  std::map<JobId, JobRow> jobs_;
};

}  // namespace populace
