#include "src/web/read_model.hpp"

#include <algorithm>
#include <concepts>

#include "src/rules/bookkeeping/population_names.hpp"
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
  void operator()(const AddSpawner& command) const { record_display(command.definition); }
  void operator()(const StartSpawnSet& command) const {
    record_display(Plan::for_set(command.definition).definition);
  }
  void operator()(const AddBoss& command) const { record_display(command.definition); }
  void operator()(const SetAnchor& command) const {
    model.anchors[{command.zone, command.anchor}] = {.x = command.x, .z = command.z};
  }
  void operator()(const UpdateEntity& command) const { model.hear(command); }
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
    if (!command.dry_run) {
      record_displays(command.populations, command.bosses);
    }
  }

  void record_displays(std::vector<SpawnerDefinition> populations,
                       const std::vector<BossDefinition>& bosses) const {
    name_populations(populations, bosses);
    for (const auto& population : populations) {
      record_display(population);
    }
    for (const auto& boss : bosses) {
      record_display(boss);
    }
  }

  void record_display(const SpawnerDefinition& spawner) const {
    model.displays.note(display_key(spawner, answered_id)) = display_info_of(spawner);
  }
  void record_display(const BossDefinition& boss) const {
    model.displays.note(display_key(boss)) = display_info_of(boss);
  }

  ReadModel& model;
  SpawnerId answered_id{};
};

struct EventRecorder {
  void operator()(const Spawned& event) const {
    model.entities.note(event.entity) = {.kind = event.kind, .at = {.x = event.x, .z = event.z}};
    auto& record = model.records.note(event.spawner);
    ++record.spawned;
    record.refused_in_a_row = 0;
    note_instance(model, event.zone, event.instance);
  }
  void operator()(const PlacementRefused& event) const {
    auto& record = model.records.note(event.spawner);
    ++record.refused;
    ++record.refused_in_a_row;
    note_instance(model, event.zone, event.instance);
  }
  void operator()(const Removed& event) const { model.entities.erase(event.entity); }
  void operator()(const Released& event) const { model.entities.erase(event.entity); }
  void operator()(const Despawned& event) const { model.entities.erase(event.entity); }
  void operator()(const PhaseChanged& event) const {
    model.history.enter_phase(event.t, event.phase);
  }
  void operator()(const JobHeader& event) const {
    model.newest_job = std::max(model.newest_job, event.job);
  }
  void operator()(const EventHeader& /*other*/) const {}

  ReadModel& model;
};

}  // namespace

ReadModel::ReadModel(const SpawnerOptions& world) : history{world.clock} {
  CommandRecorder{.model = *this}.record_displays(world.populations, world.bosses);
}

bool ReadModel::records_command(const Command& command) {
  return std::visit([]<class Some>(const Some&) { return std::invocable<CommandRecorder, Some>; },
                    command);
}

void ReadModel::hear(const Event& event) { std::visit(EventRecorder{*this}, event); }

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

void ReadModel::hear(const UpdateEntity& update) {
  if (entities.find(update.entity) != nullptr) {
    auto& at = entities.note(update.entity).at;
    at = {.x = update.x.value_or(at.x), .z = update.z.value_or(at.z)};
  }
}

void ReadModel::forget_players(const std::optional<std::vector<std::string>>& zones) {
  std::erase_if(players, [&](const auto& entry) {
    return !zones || std::ranges::find(*zones, entry.second.zone) != zones->end();
  });
}

void ReadModel::hear(const Attach& attach) {
  for (const auto& place : attach.instances.value_or(std::vector<InstanceRef>{})) {
    note_instance(*this, place.zone, place.instance);
  }
  for (const auto& player : attach.players) {
    players[player.player] = player;
  }
}

std::vector<InstanceRef> ReadModel::known_instances() const {
  std::vector<InstanceRef> known;
  instances.for_each_key([&](const InstanceRef& place) { known.push_back(place); });
  return known;
}

}  // namespace populace
