#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "src/web/ask.hpp"
#include "src/web/read_model.hpp"
#include "src/web/views.hpp"

namespace populace {

/// Takes views of the whole world. It remembers finished jobs, whose records can be huge.
class WorldSurveyor {
 public:
  static constexpr std::uint64_t most_jobs = 1000;  ///< the newest

  explicit WorldSurveyor(SharedReadModel& shared_model) : shared_model_{&shared_model} {}

  /// No spawner in it has a state or copies yet.
  Expected<WorldView> survey(const AskService& ask, Time now);

 private:
  std::vector<BossView> survey_bosses(const AskService& ask,
                                      const std::vector<SpawnerInfo>& listed) const;
  std::vector<JobRecord> survey_jobs(const AskService& ask);
  /// Whether the job exists.
  bool refresh_job(const AskService& ask, JobId job);

  SharedReadModel* shared_model_;
  std::map<JobId, JobRecord> jobs_;
};

}  // namespace populace
