#include "actors/registry/garrisons.hpp"

#include <algorithm>
#include <utility>

#include "actors/generator.hpp"
#include "src/garrison/job_memory.hpp"

namespace populace {

Garrisons::Garrisons(HomePartition& home, Owners& owners, PartitionRows& rows,
                     std::vector<GarrisonDefinition> file_templates)
    : home_{&home}, owners_{&owners}, file_templates_{std::move(file_templates)} {
  for (const auto& [id, entry] : owners.directory().entries()) {
    if (const auto* group = entry.blueprint->as<GroupRole>()) {
      groups_[group->job].push_back(id);
    }
  }
  launch(rows);
}

Handled Garrisons::forward(GarrisonCommand command, const Request& request) {
  if (!generator_) {
    return Error{.code = ErrorCode::unavailable, .message = "the job queue is restarting"};
  }
  const bool skips_occupied = std::visit(
      [](const auto& some) {
        if constexpr (requires { some.skip_occupied; }) {
          return some.skip_occupied;
        }
        return false;
      },
      command);
  home_->callers().expect_answer(request, HomeActor::generator);
  home_->self().send(*generator_, ToGenerator{{request, std::move(command)},
                                              owners_->free_slots(),
                                              slots_counted_,
                                              skips_occupied ? wiped_out() : std::set<JobId>{},
                                              bytes_for_jobs()});
  return std::nullopt;
}

void Garrisons::replace_file_templates(std::vector<GarrisonDefinition> templates) {
  if (templates != file_templates_) {
    file_templates_ = std::move(templates);
    forward(FileTemplates{.templates = file_templates_}, {});
  }
}

void Garrisons::take(GeneratorStep& step) {
  auto& effects = step.effects;
  for (const auto job : effects.despawns) {
    for (const auto id : groups_[job]) {
      if (const auto* group = owners_->directory().find(id)) {
        owners_->remove(*group);
      }
    }
    groups_.erase(job);
  }
  for (auto& [job, side, spawners] : effects.spawns) {
    for (auto& group : spawners) {
      slots_counted_ += group.count;
      Plan plan{.definition = std::move(group), .role = GroupRole{.job = job, .side = side}};
      groups_[job].push_back(owners_->add(std::move(plan), Origin::run_time).id);
    }
  }
  if (effects.changed.queue) {
    home_->put(*effects.changed.queue);
  }
  for (auto& row : effects.changed.templates) {
    home_->put(std::move(row));
  }
  for (auto& row : effects.changed.jobs) {
    note(row.record);
    job_rows_.put(std::move(row));
  }
  for (const auto job : effects.deleted) {
    unfinished_.erase(job);
    job_rows_.erase(job);
  }
  owners_->reserve_for_jobs(step.reserved_slots);
  home_->raise(std::move(effects.events));
  home_->answer(std::move(step.answer));
}

void Garrisons::note(const GroupSpent& news) {
  if (const auto* found = owners_->directory().find_life(news.life)) {
    auto entry = *found;
    entry.spent = news.spent;
    owners_->save(std::move(entry));
  }
}

bool Garrisons::on_down(const caf::actor_addr& actor) {
  if (!generator_.is(actor)) {
    return false;
  }
  generator_ = {};
  home_->callers().answer_instead_of(
      HomeActor::generator,
      Error{.code = ErrorCode::unavailable, .message = "the job queue failed"});
  return true;
}

void Garrisons::launch(PartitionRows& rows) {
  for (const auto& row : rows.all<JobRow>()) {
    note(row.record);
  }
  slots_counted_ = 0;
  const auto& self = home_->self();
  generator_ = Child{spawn_generator(self.system(), self.environment(),
                                     {.registry = self.handle(),
                                      .ticker = home_->ticker(),
                                      .file_templates = file_templates_,
                                      .rows = {.queue = rows.only<JobQueueRow>(),
                                               .templates = std::move(rows.all<TemplateRow>()),
                                               .jobs = job_rows_.take(rows)},
                                      .bytes_for_jobs = bytes_for_jobs()})};
  self.watch(*generator_);
}

void Garrisons::note(const JobRecord& job) {
  if (job.status == JobStatus::queued || job.status == JobStatus::running) {
    unfinished_.insert(job.job);
  } else {
    unfinished_.erase(job.job);
  }
  if (job.spawned) {
    groups_.try_emplace(job.job);
  }
}

std::optional<std::int64_t> Garrisons::bytes_for_jobs() const {
  const auto most = home_->settings().options.max_memory_mb;
  if (!most) {
    return std::nullopt;
  }
  // In a cluster, the other spawners are spread over the nodes.
  const auto& all = owners_->directory();
  const auto others = home_->in_cluster()
                          ? 0
                          : bytes_of_spawners(std::ssize(all.entries()) - all.groups(),
                                              all.slots() - all.group_slots());
  return *most * megabyte - others;
}

std::set<JobId> Garrisons::wiped_out() const {
  const auto has_units_left = [&](SpawnerId id) {
    const auto* group = owners_->directory().find(id);
    return group != nullptr && !group->spent;
  };
  std::set<JobId> jobs;
  for (const auto& [job, groups] : groups_) {
    if (std::ranges::none_of(groups, has_units_left)) {
      jobs.insert(job);
    }
  }
  return jobs;
}

}  // namespace populace
