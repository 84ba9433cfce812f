#include "tests/faults/promises.hpp"

#include <algorithm>

#include "messages/overloaded.hpp"
#include "tests/faults/fixture.hpp"

namespace populace::test {
namespace {

const std::string& name_in(const SpawnerRef& reference) { return std::get<std::string>(reference); }

bool is_kept_for_good(const DeactivateInstance& deactivate) {
  return deactivate.keep_seconds == fixture::long_wait_seconds;
}

}  // namespace

Promises::Promises(const SpawnerOptions& world_file, const FaultContext& context,
                   Findings& findings)
    : flag_events{context, findings},
      cap{world_file.caps.at(fixture::cap)},
      highest_cap{cap},
      clock{context},
      spawn_budget{world_file.spawn_budget},
      context_{&context},
      findings_{&findings} {
  for (const auto& population : world_file.populations) {
    const SpawnerId id{spawners.size() + 1};
    spawners[population.name] = {population, id, population.count};
    take_new_id(id, population.name);
  }
}

void Promises::asked(const Command& command) {
  disturb(command, 1);
  clock.asked(command);
  if (const auto* add = std::get_if<AddSpawner>(&command)) {
    expect(add->definition);
  } else if (const auto* apply = std::get_if<ApplyWorld>(&command)) {
    expect(apply->populations.back());
  } else if (const auto* start = std::get_if<StartSpawnSet>(&command)) {
    sets[start->definition.name] = {.definition = start->definition, .asked_at = context_->now};
  } else if (const auto* cancel = std::get_if<CancelSpawnSet>(&command)) {
    sets.at(name_in(cancel->set)).cancel = *cancel;
  } else if (const auto* flag = std::get_if<SetFlag>(&command)) {
    flag_events.asked(*flag);
  } else if (const auto* set = std::get_if<SetCap>(&command)) {
    highest_cap = std::max(highest_cap, set->max);
  }
}

void Promises::answered(const Command& command, const Outcome& outcome) {
  disturb(command, -1);
  clock.answered(command);
  const auto* error = std::get_if<Error>(&outcome);
  findings_->require(error == nullptr, "a sound command succeeds", "{}",
                     error != nullptr ? error->message : "");
  if (error == nullptr) {
    std::visit([&](const auto& some) { on(some, outcome); }, command);
  }
}

void Promises::heard(const Event& event) {
  const auto seq = std::visit([](const EventHeader& header) { return header.seq; }, event);
  findings_->require(seq == last_event + 1, "a reader misses no event and gets none twice",
                     "event {} follows {}", seq, last_event);
  last_event = seq;
  std::visit(Overloaded{
                 [&](const Removed& removed) {
                   auto& lost = losses[removed.name];
                   ++(removed.defeated ? lost.defeated : lost.cleaned_up);
                   note_fall(removed.name);
                 },
                 [&](const Released& released) {
                   ++losses[released.name].released;
                   note_fall(released.name);
                 },
                 [&](const SpawnSetCleared& cleared) {
                   if (!fixture::is_wave(cleared.name)) {
                     check_cleared(cleared);
                   }
                 },
                 [&](const FlagChanged& change) { flag_events.heard(change); },
                 [&](const BossDefeated&) { ++boss_defeats; },
                 [&](const DayStarted& started) {
                   findings_->require(started.day == day + 1, "each day starts once",
                                      "day {} follows {}", started.day, day);
                   day = started.day;
                 },
                 [](const auto& /*other*/) {},
             },
             event);
}

void Promises::came_to_rest() {
  for (auto& [name, spawner] : spawners) {
    spawner.highest_count = spawner.id ? spawner.definition.count : 0;
  }
}

void Promises::settled() {
  settled_at = context_->now;
  highest_cap = is_under_way(fixture::cap) ? highest_cap : cap;
  flag_events.check_settled();
}

bool Promises::disturbed_since(std::string_view name, Time time, Change change) const {
  const auto of_kind = disturbances_.find(change);
  if (of_kind == disturbances_.end()) {
    return false;
  }
  const auto found = of_kind->second.find(name);
  return found != of_kind->second.end() &&
         (found->second.under_way > 0 || found->second.last >= time);
}

bool Promises::disturbed_since(const Spawner& spawner, Time time) const {
  return disturbed_since(spawner.definition.name, time) ||
         disturbed_since(spawner.definition.zone, time);
}

void Promises::identify(SpawnerId id, const std::string& name) {
  const auto& first = names_.try_emplace(id, name).first->second;
  findings_->require(first == name, "no id is reused", "{} is both {} and {}", number(id), first,
                     name);
}

void Promises::note_fall(const std::string& name) {
  if (name == fixture::boss) {
    latest_boss_fall = day_at(clock.most() + clock_slack);
  }
}

void Promises::expect(const SpawnerDefinition& definition) {
  auto& spawner = spawners.try_emplace(definition.name, Spawner{definition}).first->second;
  spawner.highest_count = std::max(spawner.highest_count, definition.count);
}

void Promises::disturb(const Command& command, int opened) {
  using enum Change;
  const auto note = [&](std::string_view name, Change change = slots, double for_seconds = 0) {
    auto& disturbance = disturbances_[change][std::string{name}];
    disturbance = {.under_way = disturbance.under_way + opened,
                   .began = opened > 0 ? context_->now : disturbance.began,
                   .last = std::max(disturbance.last, context_->now + to_delay(for_seconds))};
  };
  std::visit(Overloaded{
                 [&](const AddSpawner& add) {
                   const auto& name = add.definition.name;
                   const auto known = spawners.find(name);
                   const auto& before =
                       known == spawners.end() ? add.definition : known->second.definition;
                   note(name);
                   if (before.zone != add.definition.zone) {
                     note(name, ending);
                   }
                   if (before.cap != add.definition.cap) {
                     note(name, Change::cap);
                   }
                 },
                 [&](const RemoveSpawner& remove) {
                   note(name_in(remove.spawner));
                   note(name_in(remove.spawner), ending);
                 },
                 [&](const DeactivateInstance& deactivate) {
                   note(deactivate.zone);
                   if (!is_kept_for_good(deactivate)) {
                     note(deactivate.zone, ending);
                   }
                 },
                 [&](const ResetSpawner& reset) { note(name_in(reset.spawner)); },
                 [&](const PauseSpawners& pause) { note(name_in(*pause.spawner)); },
                 [&](const ResumeSpawners& resume) { note(name_in(*resume.spawner)); },
                 [&](const SpawnNow& now) { note(name_in(*now.spawner), hurry); },
                 [&](const SetRespawnRate& set) {
                   note(*set.with_tag, slots, set.for_seconds.value_or(0));
                 },
                 [&](const SetCap& set) { note(set.cap); },

                 [&](const ApplyWorld&) { note(fixture::goats(0).name); },
                 [&](const AdvanceBoss&) { note(fixture::boss); },
                 [](const auto& /*other*/) {},
             },
             command);
}

void Promises::on(const AddSpawner& add, const Outcome& outcome) {
  const auto id = std::get<SpawnerId>(outcome);
  auto& spawner = spawners.at(add.definition.name);
  if (spawner.id) {
    findings_->require(spawner.id == id, "an update keeps the id", "{}", add.definition.name);
  } else {
    take_new_id(id, add.definition.name);
    spawner.pause.reset();
  }
  spawner.definition = add.definition;
  spawner.id = id;
}

void Promises::on(const RemoveSpawner& remove, const Outcome& outcome) {
  const auto spawner = spawners.find(name_in(remove.spawner));
  const bool existed = spawner != spawners.end() && std::exchange(spawner->second.id, {});
  findings_->require(std::get<bool>(outcome) == existed, "a removal tells whether it removed", "{}",
                     name_in(remove.spawner));
}

void Promises::on(const StartSpawnSet& start, const Outcome& outcome) {
  sets.at(start.definition.name).id = std::get<SpawnerId>(outcome);
  take_new_id(std::get<SpawnerId>(outcome), start.definition.name);
}

void Promises::on(const CancelSpawnSet& cancel, const Outcome& outcome) {
  auto& set = sets.at(name_in(cancel.set));
  set.cancelled = std::get<bool>(outcome);
  findings_->require(!set.cancelled || !set.cleared, "a cancelled set never clears", "{}",
                     set.definition.name);
}

void Promises::on(const ActivateInstance& activate, const Outcome& /*outcome*/) {
  instances.insert(activate.instance);
}

void Promises::on(const DeactivateInstance& deactivate, const Outcome& /*outcome*/) {
  instances.erase(deactivate.instance);
  for (auto& [name, set] : sets) {
    set.closed = set.closed || set.definition.instance == deactivate.instance;
  }
  if (is_kept_for_good(deactivate)) {
    findings_->count("kept instances");
    return;
  }
  forgotten_by[deactivate.instance] = context_->now + to_delay(deactivate.keep_seconds.value_or(0));
  flags.erase({std::nullopt, deactivate.instance});
  for (auto& [name, spawner] : spawners) {
    if (spawner.definition.instance == deactivate.instance) {
      spawner.id.reset();
    }
  }
}

void Promises::on(const SetFlag& set, const Outcome& /*outcome*/) {
  auto& scope = flags[{set.player, set.instance}];
  flag_events.answered(set);
  if (set.value && !set.for_seconds) {  // a timed one is over before the audit
    scope.insert(set.flag);
  } else {
    scope.erase(set.flag);
  }
}

void Promises::on(const ApplyWorld& apply, const Outcome& /*outcome*/) {
  const auto name = fixture::goats(0).name;
  if (const auto& last = apply.populations.back(); last.name == name) {
    spawners.at(name).definition = last;
    spawners.at(name).id = SpawnerId{};
  } else if (spawners.contains(name)) {
    spawners.at(name).id.reset();
  }
}

void Promises::on(const RaiseBossPower& /*raise*/, const Outcome& /*outcome*/) { ++boss_raises; }

void Promises::on(const EnqueueGeneration& /*enqueue*/, const Outcome& outcome) {
  const auto job = std::get<JobId>(outcome);
  findings_->require(job == JobId{jobs.size() + 1}, "each job is queued once", "job {}",
                     number(job));
  jobs.insert(job);
}

// It is false, and does nothing, between a start and the world's attach.
void Promises::on(const DespawnEntity& despawn, const Outcome& outcome) {
  if (std::get<bool>(outcome)) {
    despawned.insert(despawn.entity);
  }
}

void Promises::on(const SetCap& set, const Outcome& /*outcome*/) { cap = set.max; }

void Promises::on(const PauseSpawners& pause, const Outcome& /*outcome*/) {
  spawners.at(name_in(*pause.spawner)).pause = pause;
}

void Promises::on(const ResumeSpawners& resume, const Outcome& /*outcome*/) {
  spawners.at(name_in(*resume.spawner)).pause.reset();
}

void Promises::on(const SpawnNow& hurry, const Outcome& /*outcome*/) {
  const auto& name = name_in(*hurry.spawner);
  spawners.at(name).hurried_at = disturbances_.at(Change::hurry).at(name).began;
}

void Promises::on(const SetRespawnRate& set, const Outcome& /*outcome*/) {
  rate = set.for_seconds ? 1 : set.rate;
}

void Promises::take_new_id(SpawnerId id, const std::string& name) {
  identify(id, name);
  findings_->require(answered_ids_.insert(id).second, "no id is reused", "{} again for {}",
                     number(id), name);
}

void Promises::check_cleared(const SpawnSetCleared& cleared) {
  auto& set = sets.at(cleared.name);
  const auto& lost = losses[cleared.name];
  findings_->require(!std::exchange(set.cleared, true), "a set clears at most once", "{}",
                     cleared.name);
  findings_->require(!set.cancelled, "a cancelled set never clears", "{}", cleared.name);
  // An entity may expire with no event, and be defeated just then.
  const auto unaccounted = set.definition.total - lost.defeated - lost.cleaned_up - lost.released;
  findings_->require((set.definition.lifetime_seconds ? unaccounted >= 0 : unaccounted == 0) &&
                         cleared.defeated >= lost.defeated &&
                         cleared.defeated <= lost.defeated + lost.released + unaccounted,
                     "a set clears when all its entities are gone",
                     "{} of {}: {} defeated (it says {}), {} cleaned up, {} released", cleared.name,
                     set.definition.total, lost.defeated, cleared.defeated, lost.cleaned_up,
                     lost.released);
}

}  // namespace populace::test
