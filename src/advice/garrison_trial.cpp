#include "src/advice/garrison_trial.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <optional>

#include "src/garrison/force.hpp"
#include "src/garrison/layout.hpp"
#include "src/placement/terrain.hpp"

namespace populace {
namespace {

constexpr double tolerated_loss = 0.05;

/// Enough for the largest amount on roomy ground, but not on cramped ground.
constexpr std::int64_t trial_operations = 10'000'000;

double nominal_of(const Range& range) {
  const auto* spread = std::get_if<Spread>(&range);
  return spread != nullptr ? spread->nominal : std::get<double>(range);
}

JobRow nominal_job(const GarrisonDefinition& garrison) {
  JobRow job{.record = {.radius = nominal_of(garrison.radius)}, .definition = garrison};
  job.definition.amount = nominal_of(garrison.amount);
  job.record.requested = Force::drawn(job.definition, Seed{job.seed}).requested();
  return job;
}

/// The same crowding with fewer units: amount and area shrink alike.
JobRow miniature(JobRow job) {
  constexpr double telling_units = 10'000;
  const auto amount = std::get<double>(job.definition.amount);
  const auto group = static_cast<double>(job.definition.group_size.max);
  const double scale = std::min(1.0, std::max(telling_units, group) / amount);
  job.definition.amount = amount * scale;
  job.record.radius *= std::sqrt(scale);
  job.record.requested = Force::drawn(job.definition, Seed{job.seed}).requested();
  return job;
}

/// The share of its units that find room. Nothing if it would take too long to find out.
std::optional<double> share_that_fits(const JobRow& job) {
  if (job.record.requested == 0 || job.record.requested > trial_operations) {
    return std::nullopt;
  }
  const Terrain open_ground;
  const BuildingIndex no_buildings;
  const PolicyFailureReporter no_reporter;
  Layout layout{job, no_buildings, PlacementJudge{open_ground, nullptr, no_reporter}, {}};
  layout.advance(trial_operations);
  if (!layout.done()) {
    return std::nullopt;
  }
  return static_cast<double>(layout.take_result().placed) /
         static_cast<double>(job.record.requested);
}

}  // namespace

void try_garrison(const GarrisonDefinition& garrison, const FieldPath& path,
                  WarningList& warnings) {
  const auto job = nominal_job(garrison);
  const auto requested = job.record.requested;
  auto share = share_that_fits(job);
  share = share || requested == 0 ? share : share_that_fits(miniature(job));
  if (share && *share < 1 - tolerated_loss) {
    warnings.add(WarningCode::garrison_too_large, path,
                 fmt::format("has room for only about {} of its {} units, even on open ground in a "
                             "radius of {}; widen radius or spacing.group_radius, or narrow "
                             "spacing.units or spacing.groups",
                             std::llround(*share * static_cast<double>(requested)), requested,
                             job.record.radius));
  }
}

}  // namespace populace
