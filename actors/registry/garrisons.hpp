#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "actors/protocol/home.hpp"
#include "actors/registry/job_rows.hpp"
#include "actors/registry/owners.hpp"

namespace populace {

/// The registry's side of garrisons: the generator's actor, and the spawners of its groups.
class Garrisons {
 public:
  Garrisons(HomePartition& home, Owners& owners, PartitionRows& rows,
            std::vector<GarrisonDefinition> file_templates);

  Handled forward(GarrisonCommand command, const Request& request);
  [[nodiscard]] const std::vector<GarrisonDefinition>& file_templates() const {
    return file_templates_;
  }
  void replace_file_templates(std::vector<GarrisonDefinition> templates);

  void take(GeneratorStep& step);
  void note(const GroupSpent& news);
  [[nodiscard]] std::size_t unfinished_jobs() const { return unfinished_.size(); }

  /// True if the actor was the generator, which then waits for `launch`.
  bool on_down(const caf::actor_addr& actor);
  void launch(PartitionRows& rows);

 private:
  void note(const JobRecord& job);
  [[nodiscard]] std::optional<std::int64_t> bytes_for_jobs() const;
  /// The spawned jobs that have no unit left to come.
  [[nodiscard]] std::set<JobId> wiped_out() const;

  HomePartition* home_;
  Owners* owners_;
  std::vector<GarrisonDefinition> file_templates_;
  JobRows job_rows_{*home_};
  Child generator_;
  std::map<JobId, std::vector<SpawnerId>> groups_;  ///< of each spawned job
  std::set<JobId> unfinished_;
  std::int64_t slots_counted_ = 0;  ///< in the groups that this generator has spawned
};

}  // namespace populace
