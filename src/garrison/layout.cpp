#include "src/garrison/layout.hpp"

#include <string_view>
#include <utility>

namespace populace {
namespace {

/// Each stage has a stream of its own, so a change to one leaves the draws of the others alone.
Random stream_of(const JobRow& job, std::string_view stage) {
  return Random{Seed{job.seed}.with(stage)};
}

template <class Stage>
void run_stage(Stage& stage, std::int64_t& operations) {
  for (; operations > 0 && !stage.done(); --operations) {
    stage.step();
  }
}

}  // namespace

Layout::Layout(const JobRow& job, const BuildingIndex& buildings, PlacementJudge judge,
               std::vector<const JobRow*> neighbours)
    : force_{Force::drawn(job.definition, Seed{job.seed})},
      spacing_index_{job, std::move(neighbours), force_.groups},
      site_{job, buildings, judge, spacing_index_},
      sub_zones_{site_,
                 {.count = draw_count(job.definition.sub_zones, stream_of(job, "count")),
                  .groups = force_.groups,
                  .operation_limit = job.definition.operation_limit},
                 stream_of(job, "zones")},
      assigner_{job.definition, force_, stream_of(job, "kinds")},
      placer_{job, site_, spacing_index_, sub_zones_, assigner_, stream_of(job, "places")} {}

// A stage that is not done has used up the operations, so the next cannot start early.
void Layout::advance(std::int64_t operations) {
  run_stage(spacing_index_, operations);
  run_stage(sub_zones_, operations);
  run_stage(assigner_, operations);
  run_stage(placer_, operations);
}

Layout::Result Layout::take_result() {
  Result result{.groups = placer_.take_groups(), .placed = placer_.placed()};
  if (result.placed == 0 && force_.amount > 0) {
    result.error = "no unit could be placed: " + site_.refusals();
  }
  result.groups.shrink_to_fit();
  return result;
}

}  // namespace populace
