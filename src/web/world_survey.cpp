#include "src/web/world_survey.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "src/web/refresh_displays.hpp"

namespace populace {
namespace {

SpawnerView spawner_view(const SpawnerInfo& info, const ReadModel& model) {
  SpawnerView view;
  view.zone = info.zone;
  view.instance = {info.instance};
  view.id = info.spawner;
  view.type = info.type;
  view.name = info.name;
  view.count = info.count;
  view.alive = info.alive;
  view.tags = info.tags;
  if (const auto* record = model.records.find(info.spawner)) {
    view.spawned = record->spawned;
    view.refused = record->refused;
    view.refused_in_a_row = record->refused_in_a_row;
  }
  if (const auto* display = model.display_of(info)) {
    view.kinds = display->kinds;
    view.cap = display->cap;
    view.leaves_slots_empty = display->leaves_slots_empty || model.has_spawn_budget;
    view.paused = display->paused;
  }
  return view;
}

EncounterView encounter_view(const SpawnerInfo& info, const ReadModel& model) {
  const auto* run = model.encounter_runs.find(info.spawner);
  const auto* display = model.display_of(info);
  return {run != nullptr ? *run : EncounterRun{}, info.spawner,
          display != nullptr ? display->waves.size() : 0};
}

void add_from_model(WorldView& view, const std::vector<SpawnerInfo>& listed,
                    const ReadModel& model) {
  view.spawners.reserve(listed.size());
  for (const auto& info : listed) {
    view.spawners.push_back(spawner_view(info, model));
    if (info.type == OwnerType::encounter) {
      view.encounters.push_back(encounter_view(info, model));
    }
  }
  for (const auto& [name, cap] : model.caps) {
    view.caps.push_back({.name = name, .max = cap.max});
  }
  view.released = model.released;
}

/// A cluster lists its instances, also those that were opened through another node.
void note_instances_on_nodes(ReadModel& model, const Status& status) {
  for (const auto& node : status.nodes) {
    for (const auto& place : node.zones) {
      if (place.instance != InstanceId{}) {
        model.instances.note(place);
      }
    }
  }
}

LairView lair_view(const Lair& lair, const ReadModel& model) {
  LairView view{.name = lair.name, .zone = lair.zone, .anchor = lair.anchor};
  if (lair.anchor.empty()) {
    view.at = Vec2{.x = lair.x, .z = lair.z};
  } else if (const auto anchor = model.anchors.find({lair.zone, lair.anchor});
             anchor != model.anchors.end()) {
    view.at = anchor->second;
  }
  return view;
}

BossView boss_view(const SpawnerInfo& info, const BossStatus& status, const ReadModel& model) {
  BossView view{status, info.spawner, info.name};
  if (const auto* display = model.display_of(info)) {
    view.enabled = display->enabled;
    for (const auto& lair : display->lairs) {
      view.lairs.push_back(lair_view(lair, model));
    }
  }
  return view;
}

}  // namespace

Expected<WorldView> WorldSurveyor::survey(const AskService& ask, Time now) {
  auto status = ask_one(ask, GetStatus{});
  const auto listed = status.and_then([&](const Status&) { return ask_for_spawners(ask); });
  if (!listed) {
    return tl::unexpected{listed.error()};
  }
  refresh_displays(ask, *shared_model_, *listed);
  WorldView view{.t = now,
                 .status = *std::move(status),
                 .bosses = survey_bosses(ask, *listed),
                 .jobs = survey_jobs(ask),
                 .schedules = ask_one(ask, GetSchedules{}).value_or(GetSchedules::Result{}),
                 .flags = ask_one(ask, GetFlags{}).value_or(GetFlags::Result{})};
  if (auto clock = ask_one(ask, GetClock{})) {
    view.clock = *std::move(clock);
  }
  auto known = shared_model_->with([&](ReadModel& model) {
    add_from_model(view, *listed, model);
    note_instances_on_nodes(model, view.status);
    return model.known_instances();
  });
  for (const auto& [zone, instance] : still_open(ask, view.status, std::move(known))) {
    view.instances.push_back({.zone = zone, .instance = {instance}});
  }
  return view;
}

std::vector<BossView> WorldSurveyor::survey_bosses(const AskService& ask,
                                                   const std::vector<SpawnerInfo>& listed) const {
  std::vector<BossView> views;
  for (const auto& info : listed) {
    if (info.type != OwnerType::boss) {
      continue;
    }
    if (const auto status = ask_one(ask, GetBoss{.boss = info.spawner})) {
      views.push_back(shared_model_->with(
          [&](const ReadModel& model) { return boss_view(info, *status, model); }));
    }
  }
  return views;
}

std::vector<JobRecord> WorldSurveyor::survey_jobs(const AskService& ask) {
  auto newest =
      number(shared_model_->with([](const ReadModel& model) { return model.newest_job; }));
  // Jobs count up, and those that are still queued have raised no event.
  for (const auto limit = newest + most_jobs;
       newest < limit && refresh_job(ask, JobId{newest + 1});) {
    ++newest;
  }
  const auto oldest = newest - std::min(newest, most_jobs) + 1;
  jobs_.erase(jobs_.begin(), jobs_.lower_bound(JobId{oldest}));
  std::vector<JobRecord> records;
  for (auto job = newest; job >= oldest; --job) {
    if (refresh_job(ask, JobId{job})) {
      records.push_back(jobs_.at(JobId{job}));
    }
  }
  return records;
}

bool WorldSurveyor::refresh_job(const AskService& ask, JobId job) {
  if (const auto known = jobs_.find(job); known != jobs_.end() && known->second.finished_at) {
    return true;
  }
  auto record = ask_one(ask, GetJob{.job = job}).value_or(std::nullopt);
  if (record) {
    record->groups = std::vector<Group>{};
    jobs_[job] = *std::move(record);
  }
  return jobs_.contains(job);
}

}  // namespace populace
