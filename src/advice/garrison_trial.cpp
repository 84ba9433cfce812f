#include "src/advice/garrison_trial.hpp"

#include <fmt/core.h>
#include <optional>
#include <populace/limits.hpp>

#include "src/garrison/force.hpp"
#include "src/garrison/layout.hpp"
#include "src/placement/terrain.hpp"

namespace populace {
namespace {

constexpr double tolerated_loss = 0.05;

/// Enough for the largest amount on roomy ground, and about a second's work.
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

/// Nothing if it would take too long to find out.
std::optional<std::int64_t> units_that_fit(const JobRow& job) {
  if (job.record.requested > trial_operations) {
    return std::nullopt;
  }
  const Terrain open_ground;
  const BuildingIndex no_buildings;
  const PolicyFailureReporter no_reporter;
  Layout layout{job, no_buildings, PlacementJudge{open_ground, nullptr, no_reporter}, {}};
  layout.advance(trial_operations);
  return layout.done() ? std::optional{layout.take_result().placed} : std::nullopt;
}

}  // namespace

void try_garrison(const GarrisonDefinition& garrison, const FieldPath& path,
                  WarningList& warnings) {
  const auto job = nominal_job(garrison);
  const auto requested = job.record.requested;
  const auto placed = units_that_fit(job);
  if (placed &&
      static_cast<double>(requested - *placed) > tolerated_loss * static_cast<double>(requested)) {
    warnings.add(WarningCode::garrison_too_large, path,
                 fmt::format("has room for only about {} of its {} units, even on open ground in a "
                             "radius of {}; widen radius or spacing.group_radius, or narrow "
                             "spacing.units or spacing.groups",
                             *placed, requested, job.record.radius));
  }
}

}  // namespace populace
