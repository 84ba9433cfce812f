// The queue's state: building it, restoring it, admitting jobs and handing over what changed.

#include "src/garrison/job_queue.hpp"

#include <algorithm>
#include <bit>
#include <fmt/core.h>
#include <populace/options.hpp>
#include <utility>

#include "messages/text.hpp"
#include "src/garrison/layout.hpp"

namespace populace {
namespace {

/// The place is mixed into a template's seed, or every town would get the same units.
Seed fixed_seed(std::uint64_t seed, const EnqueueGeneration& order) {
  const auto bits = [](double value) {
    return value == 0 ? 0 : std::bit_cast<std::uint64_t>(value);
  };
  return Seed{seed}.with(bits(order.x)).with(bits(order.z));
}

/// No spawner has this name, so none shares the stream. Another would change every seed's layouts.
constexpr std::string_view seed_label = "job-";

}  // namespace

JobQueue::JobQueue(const SpawnerOptions& options, const ZoneTerrains& terrains,
                   SpawnPlacementPolicy* policy, PolicyFailureReporter report, JobQueueRows stored)
    : terrains_{&terrains},
      policy_{policy},
      report_{std::move(report)},
      world_seed_{Seed{options.seed.value()}.with(seed_label)},
      yield_operations_{options.yield_operations},
      kept_jobs_{static_cast<std::uint64_t>(options.kept_jobs)},
      towns_{options, terrains},
      state_{stored.queue.value_or(JobQueueRow{.random_state = world_seed_.with("towns").value()})},
      occupancy_{terrains} {
  set_file_templates(options.garrisons);
  restore(std::move(stored));
}

JobQueue::~JobQueue() = default;

void JobQueue::set_file_templates(const std::vector<GarrisonDefinition>& templates) {
  std::erase_if(templates_,
                [&](const auto& entry) { return !added_at_run_time_.contains(entry.first); });
  for (const auto& definition : templates) {
    templates_.emplace(definition.name, definition);
  }
}

void JobQueue::restore(JobQueueRows stored) {
  for (const auto& [definition] : stored.templates) {
    added_at_run_time_.insert(definition.name);
    templates_.insert_or_assign(definition.name, definition);
  }
  std::map<std::uint64_t, JobId> finished;
  for (auto& row : stored.jobs) {
    const auto id = row.record.job;
    const auto& job = jobs_.emplace(id, std::move(row)).first->second;
    memory_.note(job);
    if (job.holds_ground) {
      occupancy_.hold(job);
    }
    if (job.finish_order == 0) {
      unfinished_.insert(id);
      reserved_slots_ += job.record.requested;
    } else {
      finished.emplace(job.finish_order, id);
    }
  }
  for (const auto& [order, id] : finished) {
    keep_finished(id);
  }
}

Expected<AddGarrison::Result> JobQueue::add_garrison(const AddGarrison& command, Time /*now*/) {
  const auto& definition = command.definition;
  added_at_run_time_.insert(definition.name);
  templates_.insert_or_assign(definition.name, definition);
  auto& changed = effects_.changed.templates;
  std::erase_if(changed,
                [&](const TemplateRow& row) { return row.definition.name == definition.name; });
  changed.push_back({definition});
  return {};
}

Expected<JobId> JobQueue::enqueue_generation(const EnqueueGeneration& command, Time now,
                                             std::int64_t free_slots) {
  const JobId id{state_.jobs_queued + 1};
  return template_named(command.garrison)
      .and_then([&](const GarrisonDefinition* definition) {
        return admit({draft(id, *definition, command, now)}, free_slots);
      })
      .map([](const std::vector<JobId>& ids) { return ids.front(); });
}

Expected<GetJob::Result> JobQueue::get_job(const GetJob& command, Time /*now*/) const {
  const auto job = jobs_.find(command.job);
  return job == jobs_.end() ? GetJob::Result{} : job->second.record;
}

Expected<const GarrisonDefinition*> JobQueue::template_named(const std::string& name) const {
  const auto found = templates_.find(name);
  if (found == templates_.end()) {
    return failure(ErrorCode::not_found,
                   fmt::format("there is no garrison template named {}", quote(name)));
  }
  return &found->second;
}

JobRow JobQueue::draft(JobId id, const GarrisonDefinition& definition,
                       const EnqueueGeneration& order, Time now) const {
  const auto seed =
      (definition.seed ? fixed_seed(*definition.seed, order) : world_seed_.with(number(id)))
          .value();
  const auto radius = order.radius.value_or(definition.radius);
  return {.record = {.job = id,
                     .enqueued_at = now,
                     .garrison = definition.name,
                     .zone = order.zone,
                     .side = order.side,
                     .x = order.x,
                     .z = order.z,
                     .radius = draw(radius, Random{Seed{seed}.with("radius")}),
                     .requested = Force::drawn(definition, Seed{seed}).requested()},
          .definition = definition,
          .seed = seed,
          .auto_spawn = order.auto_spawn};
}

Expected<std::vector<JobId>> JobQueue::admit(std::vector<JobRow> drafts, std::int64_t free_slots) {
  std::int64_t needed = 0;
  std::int64_t bytes = 0;
  for (const auto& job : drafts) {
    needed += job.record.requested;
    if (needed > free_slots) {
      return too_many(needed, free_slots);
    }
    bytes += bytes_of_job(job);
  }
  if (const auto fits = check_memory(bytes, memory_.total()); !fits) {
    return tl::unexpected{fits.error()};
  }
  std::vector<JobId> ids;
  for (auto& job : drafts) {
    const auto id = ids.emplace_back(job.record.job);
    note_changed(jobs_.emplace(id, std::move(job)).first->second);
    unfinished_.insert(id);
  }
  drop_spare_records();
  reserved_slots_ += needed;
  state_.jobs_queued += ids.size();
  effects_.changed.queue = state_;
  return ids;
}

tl::unexpected<Error> JobQueue::too_many(std::int64_t needed, std::int64_t free_slots) {
  return failure(ErrorCode::limit_exceeded,
                 fmt::format("at least {} slots are needed, but `max_entities` leaves only {}",
                             needed, std::max<std::int64_t>(free_slots, 0)));
}

Expected<void> JobQueue::check_memory(std::int64_t needed, std::int64_t taken) const {
  const auto left = std::max<std::int64_t>(most_bytes_ - (taken - memory_.of_spare()), 0);
  if (needed <= left) {
    return {};
  }
  return failure(ErrorCode::limit_exceeded,
                 fmt::format("about {} MB of memory are needed, but `max_memory_mb` leaves only {} "
                             "MB; despawn or cancel a job, or give the service more",
                             (needed + megabyte - 1) / megabyte, left / megabyte));
}

void JobQueue::drop_spare_records() {
  while (memory_.total() > most_bytes_ && memory_.oldest_spare()) {
    forget(jobs_.at(*memory_.oldest_spare()));
  }
}

void JobQueue::note_changed(const JobRow& job) {
  changed_jobs_.insert(job.record.job);
  memory_.note(job);
}

JobEffects JobQueue::take_effects() {
  for (const auto id : std::exchange(changed_jobs_, {})) {
    effects_.changed.jobs.push_back(jobs_.at(id));
  }
  return std::exchange(effects_, {});
}

}  // namespace populace
