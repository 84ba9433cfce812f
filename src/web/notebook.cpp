#include "src/web/notebook.hpp"

#include <algorithm>
#include <concepts>

#include "src/rules/bookkeeping/population_names.hpp"
#include "src/rules/owners/plan.hpp"

namespace populace {
namespace {

void note_instance(Notes& notes, const std::string& zone, InstanceId instance) {
  if (instance != InstanceId{}) {
    notes.instances.note({.zone = zone, .instance = instance});
  }
}

/// Records one command that succeeded.
struct CommandScribe {
  void operator()(const AddSpawner& command) const { sketch(command.definition); }
  void operator()(const StartSpawnSet& command) const {
    sketch(Plan::for_set(command.definition).definition);
  }
  void operator()(const AddBoss& command) const { sketch(command.definition); }
  void operator()(const SetAnchor& command) const {
    notes.anchors[{command.zone, command.anchor}] = {.x = command.x, .z = command.z};
  }
  void operator()(const UpdateEntity& command) const { notes.hear(command); }
  void operator()(const MovePlayer& command) const { notes.players[command.player] = command; }
  void operator()(const RemovePlayer& command) const { notes.players.erase(command.player); }
  void operator()(const ActivateInstance& command) const {
    note_instance(notes, command.zone, command.instance);
  }

  void operator()(const DeactivateInstance& command) const {
    if (command.instance == InstanceId{}) {
      return;
    }
    notes.instances.erase({.zone = command.zone, .instance = command.instance});
    std::erase_if(notes.players, [&](const auto& entry) {
      return entry.second.zone == command.zone && entry.second.instance == command.instance;
    });
  }

  void operator()(const ApplyWorld& command) const {
    if (!command.dry_run) {
      sketch_all(command.populations, command.bosses);
    }
  }

  void sketch_all(std::vector<SpawnerDefinition> populations,
                  const std::vector<BossDefinition>& bosses) const {
    name_populations(populations, bosses);
    for (const auto& population : populations) {
      sketch(population);
    }
    for (const auto& boss : bosses) {
      sketch(boss);
    }
  }

  void sketch(const SpawnerDefinition& spawner) const {
    notes.sketches.note(sketch_key(spawner, answered_id)) = sketch_of(spawner);
  }
  void sketch(const BossDefinition& boss) const {
    notes.sketches.note(sketch_key(boss)) = sketch_of(boss);
  }

  Notes& notes;
  SpawnerId answered_id{};
};

struct EventScribe {
  void operator()(const Spawned& event) const {
    notes.entities.note(event.entity) = {.kind = event.kind, .at = {.x = event.x, .z = event.z}};
    auto& record = notes.records.note(event.spawner);
    ++record.spawned;
    record.refused_in_a_row = 0;
    note_instance(notes, event.zone, event.instance);
  }
  void operator()(const PlacementRefused& event) const {
    auto& record = notes.records.note(event.spawner);
    ++record.refused;
    ++record.refused_in_a_row;
    note_instance(notes, event.zone, event.instance);
  }
  void operator()(const Removed& event) const { notes.entities.erase(event.entity); }
  void operator()(const Released& event) const { notes.entities.erase(event.entity); }
  void operator()(const Despawned& event) const { notes.entities.erase(event.entity); }
  void operator()(const PhaseChanged& event) const {
    notes.history.enter_phase(event.t, event.phase);
  }
  void operator()(const JobHeader& event) const {
    notes.newest_job = std::max(notes.newest_job, event.job);
  }
  void operator()(const EventHeader& /*other*/) const {}

  Notes& notes;
};

}  // namespace

Notes::Notes(const SpawnerOptions& world) : history{world.clock} {
  CommandScribe{.notes = *this}.sketch_all(world.populations, world.bosses);
}

bool Notes::care_for(const Command& command) {
  return std::visit([]<class Some>(const Some&) { return std::invocable<CommandScribe, Some>; },
                    command);
}

void Notes::hear(const Event& event) { std::visit(EventScribe{*this}, event); }

void Notes::hear(const Command& command, const Outcome& outcome) {
  if (std::holds_alternative<Error>(outcome)) {
    return;
  }
  const auto* id = std::get_if<SpawnerId>(&outcome);
  const CommandScribe scribe{.notes = *this, .answered_id = id != nullptr ? *id : SpawnerId{}};
  std::visit(
      [&]<class Some>(const Some& some) {
        if constexpr (std::invocable<CommandScribe, Some>) {
          scribe(some);
        }
      },
      command);
}

void Notes::hear(const UpdateEntity& update) {
  if (entities.find(update.entity) != nullptr) {
    auto& at = entities.note(update.entity).at;
    at = {.x = update.x.value_or(at.x), .z = update.z.value_or(at.z)};
  }
}

void Notes::forget_players(const std::optional<std::vector<std::string>>& zones) {
  std::erase_if(players, [&](const auto& entry) {
    return !zones || std::ranges::find(*zones, entry.second.zone) != zones->end();
  });
}

void Notes::hear(const Attach& attach) {
  for (const auto& place : attach.instances.value_or(std::vector<InstanceRef>{})) {
    note_instance(*this, place.zone, place.instance);
  }
  for (const auto& player : attach.players) {
    players[player.player] = player;
  }
}

std::vector<InstanceRef> Notes::known_instances() const {
  std::vector<InstanceRef> known;
  instances.for_each_key([&](const InstanceRef& place) { known.push_back(place); });
  return known;
}

}  // namespace populace
