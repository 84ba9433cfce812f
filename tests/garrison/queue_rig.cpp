#include "tests/garrison/queue_rig.hpp"

#include <type_traits>
#include <utility>

namespace populace {

GarrisonDefinition riflemen() {
  return {.name = "g", .amount = 20.0, .radius = 1000.0, .kinds = {{.kind = "rifle"}}};
}

SpawnerOptions world_with(GarrisonDefinition definition) {
  return {.seed = 1, .garrisons = {std::move(definition)}};
}

Polygon square(Vec2 centre, double half_side) {
  const auto [min, max] = Box::at(centre).grown(half_side);
  return {min, {.x = max.x, .z = min.z}, max, {.x = min.x, .z = max.z}};
}

std::vector<Unit> units_of(const JobRecord& job) {
  std::vector<Unit> units;
  for (const auto& group : job.groups) {
    units.insert(units.end(), group.units.begin(), group.units.end());
  }
  return units;
}

std::map<std::string, int> kinds_of(const JobRecord& job) {
  std::map<std::string, int> kinds;
  for (const auto& unit : units_of(job)) {
    ++kinds[unit.kind];
  }
  return kinds;
}

QueueRig::QueueRig(SpawnerOptions world, SpawnPlacementPolicy* policy)
    : options{std::move(world)}, terrains_{options}, policy_{policy} {
  restart();
}

JobId QueueRig::enqueue(EnqueueGeneration order) {
  if (order.garrison.empty()) {
    order.garrison = "g";
  }
  return queue_->enqueue_generation(order, now, plenty).value();
}

void QueueRig::work_off() {
  while (queue_->has_work()) {
    queue_->work(now);
  }
}

JobRecord QueueRig::run(EnqueueGeneration order) {
  const auto job = enqueue(std::move(order));
  work_off();
  return record(job).value();
}

std::optional<JobRecord> QueueRig::record(JobId job) { return queue_->get_job({job}, now).value(); }
bool QueueRig::spawn(JobId job) { return queue_->spawn_job({job}, now, plenty).value(); }
bool QueueRig::despawn(JobId job) { return queue_->despawn_job({job}, now).value(); }
bool QueueRig::cancel(JobId job) { return queue_->cancel_job({job}, now).value(); }

JobEffects QueueRig::commit() {
  auto effects = queue_->take_effects();
  if (effects.changed.queue) {
    queue_row_ = effects.changed.queue;
  }
  for (const auto& row : effects.changed.templates) {
    templates_[row.definition.name] = row;
  }
  for (const auto& row : effects.changed.jobs) {
    jobs_[row.record.job] = row;
  }
  for (const auto job : effects.deleted) {
    jobs_.erase(job);
  }
  return effects;
}

std::vector<std::string> QueueRig::events() {
  const auto describe = []<class Kind>(const Kind& event) {
    std::string text{Kind::tag};
    if constexpr (std::is_base_of_v<JobHeader, Kind>) {
      text += ' ' + std::to_string(number(event.job));
    }
    return text;
  };
  std::vector<std::string> texts;
  for (const auto& event : commit().events) {
    texts.push_back(std::visit(describe, event));
  }
  return texts;
}

void QueueRig::restart() {
  JobQueueRows stored{.queue = queue_row_};
  for (const auto& [name, row] : templates_) {
    stored.templates.push_back(row);
  }
  for (const auto& [job, row] : jobs_) {
    stored.jobs.insert(stored.jobs.begin(), row);  // a store promises no order
  }
  queue_.emplace(
      options, terrains_, policy_,
      [this](std::string_view text) { policy_failures.emplace_back(text); }, std::move(stored));
}

}  // namespace populace
