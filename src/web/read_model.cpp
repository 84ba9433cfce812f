#include "src/web/read_model.hpp"

#include <algorithm>
#include <concepts>
#include <populace/limits.hpp>

#include "src/rules/owners/plan.hpp"

namespace populace {
namespace {

void note_instance(ReadModel& model, const std::string& zone, InstanceId instance) {
  if (instance != InstanceId{}) {
    model.instances.note({.zone = zone, .instance = instance});
  }
}

/// Records one command that succeeded.
struct CommandRecorder {
  void operator()(const AddSpawner& /*command*/) const {
    model.current_displays.erase(answered_id);
  }
  void operator()(const PauseSpawners& /*command*/) const { model.current_displays.clear(); }
  void operator()(const ResumeSpawners& /*command*/) const { model.current_displays.clear(); }
  void operator()(const StartSpawnSet& command) const {
    model.displays.note(answered_id) = display_info_of(Plan::for_set(command.definition));
  }
  void operator()(const AddBoss& command) const { record_named(command.definition); }
  void operator()(const AddEncounter& command) const { record_named(command.definition); }
  void operator()(const SetCap& command) const { model.caps[command.cap].max = command.max; }
  void operator()(const SetAnchor& command) const {
    model.anchors[{command.zone, command.anchor}] = {.x = command.x, .z = command.z};
  }
  void operator()(const MovePlayer& command) const { model.players[command.player] = command; }
  void operator()(const RemovePlayer& command) const { model.players.erase(command.player); }
  void operator()(const ActivateInstance& command) const {
    note_instance(model, command.zone, command.instance);
  }

  void operator()(const DeactivateInstance& command) const {
    if (command.instance == InstanceId{}) {
      return;
    }
    model.instances.erase({.zone = command.zone, .instance = command.instance});
    std::erase_if(model.players, [&](const auto& entry) {
      return entry.second.zone == command.zone && entry.second.instance == command.instance;
    });
  }

  void operator()(const ApplyWorld& command) const {
    if (command.dry_run) {
      return;
    }
    model.current_displays.clear();
    record_all_named(command.bosses);
    if (command.encounters) {
      record_all_named(*command.encounters);
    }
    if (command.caps) {
      record_file_caps(*command.caps);
    }
  }

  template <class Definition>
  void record_named(const Definition& definition) const {
    model.displays.note(definition.name) = display_info_of(definition);
  }

  template <class Definition>
  void record_all_named(const std::vector<Definition>& definitions) const {
    for (const auto& definition : definitions) {
      record_named(definition);
    }
  }

  void record_file_caps(const std::map<std::string, std::int64_t>& caps) const {
    std::erase_if(model.caps, [&](const auto& entry) {
      return entry.second.in_file && !caps.contains(entry.first);
    });
    for (const auto& [name, max] : caps) {
      if (auto& known = model.caps[name]; known.in_file != max) {
        known = {.max = max, .in_file = max};
      }
    }
  }

  ReadModel& model;
  SpawnerId answered_id{};
};

struct EventRecorder {
  void operator()(const Spawned& event) const {
    auto& record = model.records.note(event.spawner);
    ++record.spawned;
    record.refused_in_a_row = 0;
    note_instance(model, event.zone, event.instance);
  }
  void operator()(const PlacementRefused& event) const {
    auto& record = model.records.note(event.spawner);
    record.refused += event.count.value_or(1);
    record.refused_in_a_row += event.count.value_or(1);
    note_instance(model, event.zone, event.instance);
  }
  void operator()(const Released& /*event*/) const { ++model.released; }
  void operator()(const WaveStarted& event) const {
    record_run(event, EncounterState::running, event.wave);
  }
  void operator()(const EncounterCleared& event) const {
    record_run(event, EncounterState::cleared, 0);
  }
  void operator()(const EncounterFailed& event) const {
    record_run(event, EncounterState::failed, event.wave);
  }
  void operator()(const PhaseChanged& event) const {
    model.history.enter_phase(event.t, event.phase);
  }
  void operator()(const JobHeader& event) const {
    model.newest_job = std::max(model.newest_job, event.job);
  }
  void operator()(const EventHeader& /*other*/) const {}

  void record_run(const OwnerHeader& event, EncounterState state, std::int64_t wave) const {
    model.encounter_runs.note(event.spawner) = {
        .state = state, .wave = wave, .instance = {event.instance}};
  }

  ReadModel& model;
};

/// An attach is heard before the service has checked it.
bool is_within_name_limit(const std::string& name) { return name.size() <= limits::name_bytes; }

const DisplayInfo* display_of_wave(const ReadModel& model, const std::string& name) {
  const auto wave = split_wave_name(name);
  const auto* encounter = wave ? model.displays.find(std::string{wave->first}) : nullptr;
  return encounter != nullptr && wave->second <= std::ssize(encounter->waves)
             ? &encounter->waves[static_cast<std::size_t>(wave->second - 1)]
             : nullptr;
}

}  // namespace

ReadModel::ReadModel(const SpawnerOptions& world)
    : has_spawn_budget{world.spawn_budget > 0}, history{world.clock} {
  const CommandRecorder recorder{.model = *this};
  recorder.record_all_named(world.bosses);
  recorder.record_all_named(world.encounters);
  recorder.record_file_caps(world.caps);
}

bool ReadModel::records_command(const Command& command) {
  return std::visit([]<class Some>(const Some&) { return std::invocable<CommandRecorder, Some>; },
                    command);
}

void ReadModel::hear(const Event& event) { std::visit(EventRecorder{*this}, event); }

void ReadModel::hear(const EventsMissed& /*missed*/) {
  records = {};
  encounter_runs = {};
  knows_phase = false;
}

void ReadModel::hear(const Command& command, const Outcome& outcome) {
  if (std::holds_alternative<Error>(outcome)) {
    return;
  }
  const auto* id = std::get_if<SpawnerId>(&outcome);
  const CommandRecorder recorder{.model = *this, .answered_id = id != nullptr ? *id : SpawnerId{}};
  std::visit(
      [&]<class Some>(const Some& some) {
        if constexpr (std::invocable<CommandRecorder, Some>) {
          recorder(some);
        }
      },
      command);
}

void ReadModel::forget_players(const std::optional<std::vector<std::string>>& zones) {
  std::erase_if(players, [&](const auto& entry) {
    return !zones || std::ranges::find(*zones, entry.second.zone) != zones->end();
  });
}

void ReadModel::hear(const Attach& attach) {
  for (const auto& place : attach.instances.value_or(std::vector<InstanceRef>{})) {
    if (is_within_name_limit(place.zone)) {
      note_instance(*this, place.zone, place.instance);
    }
  }
  for (const auto& player : attach.players) {
    if (is_within_name_limit(player.player) && is_within_name_limit(player.zone)) {
      players[player.player] = player;
    }
  }
}

bool ReadModel::note_incarnation(Incarnation incarnation) {
  constexpr std::size_t most_remembered = 1000;
  const bool is_new = std::erase(incarnations, incarnation) == 0;
  incarnations.push_back(incarnation);
  if (incarnations.size() > most_remembered) {
    incarnations.pop_front();
  }
  return is_new;
}

std::vector<InstanceRef> ReadModel::known_instances() const {
  std::vector<InstanceRef> known;
  instances.for_each_key([&](const InstanceRef& place) { known.push_back(place); });
  return known;
}

const DisplayInfo* ReadModel::display_of(const SpawnerInfo& listed) const {
  const auto* display = displays.find(display_key(listed));
  return display == nullptr && listed.type == OwnerType::set ? display_of_wave(*this, listed.name)
                                                             : display;
}

}  // namespace populace
