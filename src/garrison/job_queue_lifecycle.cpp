// Starting, finishing, spawning, despawning and deleting jobs.

#include <span>
#include <utility>

#include "src/garrison/group_spawners.hpp"
#include "src/garrison/job_queue.hpp"
#include "src/garrison/layout.hpp"

namespace populace {
namespace {

/// Roughly what spawning a unit costs, in candidates of a layout.
constexpr std::int64_t operations_per_spawn = 20;

JobHeader header_of(const JobRow& job, Time now) { return {{now}, job.record.job}; }

}  // namespace

void JobQueue::work(Time now) {
  if (!has_work()) {
    return;
  }
  if (state_.spawning) {
    spawn_a_slice();
    return;
  }
  auto& job = jobs_.at(*unfinished_.begin());
  if (!layout_) {
    start(job, now);
    // It may have been queued when there was more memory.
    if (const auto fits =
            check_memory(bytes_of_job(job), memory_.total() - memory_.of_unfinished());
        !fits) {
      fail(job, fits.error().message, now);
      return;
    }
    layout_ = std::make_unique<Layout>(
        job, towns_.buildings_of(job.record.zone),
        PlacementJudge{terrains_->terrain_of(job.record.zone), policy_, report_},
        occupancy_.neighbours_of(job));
  }
  layout_->advance(yield_operations_);
  if (layout_->done()) {
    conclude(job, now);
  }
}

Expected<bool> JobQueue::spawn_job(const SpawnJob& command, Time /*now*/, std::int64_t free_slots) {
  auto* job = find(command.job);
  if (job == nullptr || job->record.status != JobStatus::completed || job->record.spawned ||
      (!job->holds_ground && !occupancy_.has_room_for(*job))) {
    return false;
  }
  if (job->record.placed > free_slots) {
    return too_many(job->record.placed, free_slots);
  }
  // A job that holds no ground is spare, so its record is not counted as taken yet.
  const auto spare = job->holds_ground ? 0 : bytes_of_job(*job);
  if (const auto fits = check_memory(bytes_of_groups(*job) + spare, memory_.total()); !fits) {
    return tl::unexpected{fits.error()};
  }
  mark_spawned(*job);
  drop_spare_records();
  effects_.spawns.push_back(spawners_of(*job, job->record.groups));
  return true;
}

Expected<bool> JobQueue::despawn_job(const DespawnJob& command, Time /*now*/) {
  auto* job = find(command.job);
  if (job == nullptr || !job->holds_ground) {
    return false;
  }
  const bool was_spawned = std::exchange(job->record.spawned, false);
  if (was_spawned) {
    std::erase_if(effects_.spawns, [&](const auto& spawn) { return spawn.job == command.job; });
    effects_.despawns.push_back(command.job);
  }
  if (state_.spawning && state_.spawning->job == command.job) {
    state_.spawning.reset();
    effects_.changed.queue = state_;
  }
  set_holds_ground(*job, false);
  if (is_old(*job)) {
    forget(*job);
  }
  return was_spawned;
}

Expected<bool> JobQueue::cancel_job(const CancelJob& command, Time now) {
  if (!unfinished_.contains(command.job)) {
    return false;
  }
  auto& job = jobs_.at(command.job);
  effects_.events.emplace_back(JobCancelled{header_of(job, now)});
  finish(job, JobStatus::cancelled, now);
  return true;
}

JobRow* JobQueue::find(JobId id) {
  const auto job = jobs_.find(id);
  return job == jobs_.end() ? nullptr : &job->second;
}

void JobQueue::start(JobRow& job, Time now) {
  auto& record = job.record;
  if (record.status == JobStatus::queued) {
    record.status = JobStatus::running;
    record.started_at = now;
    note_changed(job);
    effects_.events.emplace_back(JobStarted{header_of(job, now)});
  }
}

void JobQueue::fail(JobRow& job, const std::string& error, Time now) {
  job.record.error = error;
  effects_.events.emplace_back(JobFailed{header_of(job, now), error});
  finish(job, JobStatus::failed, now);
}

void JobQueue::conclude(JobRow& job, Time now) {
  auto [groups, placed, error] = layout_->take_result();
  if (error) {
    fail(job, *error, now);
    return;
  }
  job.record.groups = std::move(groups);
  job.record.placed = placed;
  effects_.events.emplace_back(JobCompleted{header_of(job, now), job.record.requested, placed});
  set_holds_ground(job, true);
  if (job.auto_spawn) {
    mark_spawned(job);
    state_.spawning = {.job = job.record.job, .units_left = placed};
    spawn_a_slice();
  }
  finish(job, JobStatus::completed, now);
}

void JobQueue::finish(JobRow& job, JobStatus status, Time now) {
  const auto id = job.record.job;
  if (id == *unfinished_.begin()) {
    layout_.reset();
  }
  unfinished_.erase(id);
  reserved_slots_ -= job.record.requested;
  job.record.status = status;
  job.record.finished_at = now;
  job.finish_order = ++state_.jobs_finished;
  note_changed(job);
  effects_.changed.queue = state_;
  keep_finished(id);
}

void JobQueue::mark_spawned(JobRow& job) {
  set_holds_ground(job, true);
  job.record.spawned = true;
  note_changed(job);
}

void JobQueue::spawn_a_slice() {
  auto& [id, next_group, units_left] = *state_.spawning;
  const auto& job = jobs_.at(id);
  const auto groups = std::span{job.record.groups}.subspan(next_group);
  std::size_t taken = 0;
  for (auto budget = yield_operations_; budget > 0 && taken < groups.size(); ++taken) {
    budget -= operations_per_spawn * std::ssize(groups[taken].units);
    units_left -= std::ssize(groups[taken].units);
  }
  effects_.spawns.push_back(spawners_of(job, groups.first(taken)));
  next_group += taken;
  if (taken == groups.size()) {
    state_.spawning.reset();
  }
  effects_.changed.queue = state_;
}

void JobQueue::set_holds_ground(JobRow& job, bool holds) {
  if (std::exchange(job.holds_ground, holds) == holds) {
    return;
  }
  if (holds) {
    occupancy_.hold(job);
  } else {
    occupancy_.release(job);
  }
  note_changed(job);
  // The running job begins again on the new ground. Otherwise its layout would depend on how far
  // it had come, and it could not be repeated after a restart.
  if (layout_ && occupancy_.matters_to(jobs_.at(*unfinished_.begin()), job)) {
    layout_.reset();
  }
}

bool JobQueue::is_old(const JobRow& job) const {
  return state_.jobs_finished - job.finish_order >= kept_jobs_;
}

void JobQueue::keep_finished(JobId id) {
  newest_finished_.emplace(jobs_.at(id).finish_order, id);
  while (!newest_finished_.empty() && is_old(jobs_.at(newest_finished_.begin()->second))) {
    auto& oldest = jobs_.at(newest_finished_.begin()->second);
    newest_finished_.erase(newest_finished_.begin());
    if (!oldest.record.spawned) {
      forget(oldest);
    }
  }
}

void JobQueue::forget(JobRow& job) {
  const auto id = job.record.job;
  set_holds_ground(job, false);
  changed_jobs_.erase(id);
  memory_.erase(id);
  newest_finished_.erase(job.finish_order);
  effects_.deleted.push_back(id);
  jobs_.erase(id);
}

}  // namespace populace
