#include "src/garrison/site.hpp"

#include <fmt/format.h>
#include <populace/limits.hpp>
#include <vector>

#include "src/placement/terrain.hpp"

namespace populace {

Site::Site(const JobRow& job, const BuildingIndex& buildings, PlacementJudge judge,
           const SpacingIndex& spacing_index)
    : job_{&job},
      buildings_{&buildings},
      judge_{judge},
      spacing_index_{&spacing_index},
      disc_{Disc::of(job.record)},
      spacing_{job.definition.spacing} {}

bool Site::is_allowed(Vec2 point) const { return judge_.terrain().allows(point); }

bool Site::is_usable(Vec2 point) const {
  return is_allowed(point) && buildings_->is_clear(point, spacing_.buildings) &&
         spacing_index_->units.is_clear(point, spacing_.units);
}

std::optional<Camp> Site::admit_group(Vec2 centre, std::int64_t attempt) {
  if (!is_inside(centre)) {
    return refuse(Obstacle::bounds);
  }
  if (!is_allowed(centre)) {
    return refuse(Obstacle::terrain);
  }
  if (!spacing_index_->centres.is_clear(centre, relaxed(spacing_.groups, attempt))) {
    return refuse(Obstacle::too_close);
  }
  const Camp camp{
      .disc = {.centre = centre, .radius = spacing_.group_radius},
      .has_buildings = buildings_->may_reach(centre, spacing_.buildings + spacing_.group_radius)};
  if (camp.has_buildings && !buildings_->is_clear(centre, spacing_.buildings)) {
    return refuse(Obstacle::building);
  }
  return camp;
}

std::optional<Pose> Site::admit_unit(const Camp& camp, std::string_view kind, Vec2 point,
                                     std::int64_t attempt, Random& facings) {
  if (const auto obstacle = obstacle_to_unit(camp, point, attempt)) {
    return refuse(*obstacle);
  }
  const Pose pose{.x = point.x, .z = point.z, .facing = 360 * facings.uniform()};
  const auto verdict = judge_.judge(
      {.zone = job_->record.zone, .job = job_->record.job, .kind = kind, .pose = pose});
  if (!verdict) {
    return refuse(verdict.error() == RefusalReason::terrain ? Obstacle::terrain : Obstacle::policy);
  }
  if (verdict->ground() != point && obstacle_to_unit(camp, verdict->ground(), attempt)) {
    return refuse(Obstacle::policy);
  }
  return *verdict;
}

std::string Site::refusals() const {
  static constexpr std::array wording{
      "on no-go ground", "too close to a building", "too close to other groups or units",
      "refused by the placement policy or moved by it to an illegal place", "out of bounds"};
  std::vector<std::string> causes;
  for (std::size_t obstacle = 0; obstacle < refused_.size(); ++obstacle) {
    if (refused_[obstacle] > 0) {
      causes.push_back(fmt::format("{} candidates were {}", refused_[obstacle], wording[obstacle]));
    }
  }
  return fmt::format("{}", fmt::join(causes, "; "));
}

// A disc may reach past the largest coordinate, where no spawner can have a point.
bool Site::is_inside(Vec2 point) const {
  return disc_.contains(point) && Box{}.grown(limits::coordinate).contains(point);
}

std::optional<Site::Obstacle> Site::obstacle_to_unit(const Camp& camp, Vec2 point,
                                                     std::int64_t attempt) const {
  if (!is_inside(point) || !camp.disc.contains(point)) {
    return Obstacle::bounds;
  }
  if (!spacing_index_->units.is_clear(point, relaxed(spacing_.units, attempt))) {
    return Obstacle::too_close;
  }
  if (camp.has_buildings && !buildings_->is_clear(point, spacing_.buildings)) {
    return Obstacle::building;
  }
  return std::nullopt;
}

double Site::relaxed(double spacing, std::int64_t attempt) const {
  const auto limit = job_->definition.operation_limit;
  if (2 * attempt <= limit) {
    return spacing;
  }
  const double spent = static_cast<double>(2 * attempt - limit) / static_cast<double>(limit);
  return spacing * (1 - spacing_.relax * spent);
}

std::nullopt_t Site::refuse(Obstacle obstacle) {
  ++refused_[number(obstacle)];
  return std::nullopt;
}

}  // namespace populace
