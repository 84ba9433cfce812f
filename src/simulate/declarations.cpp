#include "src/simulate/declarations.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "src/config/world_file.hpp"
#include "src/rules/bookkeeping/population_names.hpp"

namespace populace {
namespace {

void keep_shorter(std::optional<double>& shortest, double distance) {
  shortest = std::min(shortest.value_or(distance), distance);
}

void keep_shorter(std::optional<double>& shortest, const std::optional<Proximity>& proximity) {
  if (const auto* within = proximity ? std::get_if<PlayerWithin>(&*proximity) : nullptr) {
    keep_shorter(shortest, within->load);
  }
}

class Declarer {
 public:
  explicit Declarer(Declarations& declared) : declared_{declared} {}

  /// For `SpawnerOptions` and `ApplyWorld`.
  void world(const auto& lists, const std::vector<EncounterDefinition>& encounters) const {
    add_all(named_populations(lists.populations, lists.bosses));
    add_all(lists.bosses);
    add_all(lists.garrisons);
    add_all(encounters);
  }

  void command(const Command& any) const {
    std::visit(
        [this](const auto& some) {
          if constexpr (requires { some.definition; }) {
            this->add(some.definition);
          }
        },
        any);
    if (const auto* lists = std::get_if<ApplyWorld>(&any); lists != nullptr && !lists->dry_run) {
      world(*lists, lists->encounters.value_or(std::vector<EncounterDefinition>{}));
    }
  }

 private:
  void add_all(const auto& definitions) const {
    for (const auto& definition : definitions) {
      add(definition);
    }
  }

  void add(const SpawnerDefinition& spawner) const {
    add_owner(spawner.name, declared_kinds(spawner), spawner.tags);
    auto& shortest = declared_.zones[spawner.zone];
    keep_shorter(shortest, spawner.proximity);
    const auto ring = spawner.around_players.value_or(AroundPlayers{});
    for (const double distance :
         {spawner.avoid_players, spawner.linger_near, ring.min_distance, ring.max_distance}) {
      if (distance > 0) {
        keep_shorter(shortest, distance);
      }
    }
  }

  void add(const SpawnSetDefinition& set) const {
    add_owner(set.name, declared_kinds(set), set.tags);
    auto& shortest = declared_.zones[set.zone];
    if (set.linger_near > 0) {
      keep_shorter(shortest, set.linger_near);
    }
  }

  void add(const BossDefinition& boss) const {
    add_owner(boss.name, {boss.kind}, boss.tags);
    for (const auto& lair : boss.lairs) {
      declared_.zones.try_emplace(lair.zone);
    }
  }

  void add(const EncounterDefinition& encounter) const {
    declared_.encounters.insert(encounter.name);
    declared_.tags.insert(encounter.tags.begin(), encounter.tags.end());
    declared_.zones.try_emplace(encounter.zone);
    for (std::size_t index = 0; index < encounter.waves.size(); ++index) {
      const auto& wave = encounter.waves[index];
      add_owner(name_of_wave(encounter, index), declared_kinds(wave), wave.tags);
    }
  }

  void add(const GarrisonDefinition& garrison) const {
    declared_.has_garrisons = true;
    keep_shorter(declared_.garrison_distance, garrison.proximity);
    for (const auto& unit : garrison.kinds) {
      declared_.kinds.insert(unit.kind);
    }
    for (const auto& extra : garrison.extras) {
      declared_.kinds.insert(extra.kind);
    }
  }

  void add_owner(const std::string& name, std::set<std::string> kinds,
                 const std::vector<std::string>& tags) const {
    declared_.spawners.insert(name);
    declared_.kinds.merge(kinds);
    declared_.tags.insert(tags.begin(), tags.end());
  }

  Declarations& declared_;
};

}  // namespace

void Declarations::add(const SpawnerOptions& world, const Scenario& scenario) {
  const Declarer declare{*this};
  declare.world(world, world.encounters);
  std::set<std::string> reloaded;
  for (const auto& step : scenario) {
    if (const auto* command = std::get_if<Command>(&step.command)) {
      declare.command(*command);
    }
    const auto* reload = step.get_if<DeploymentCommand, ReloadFile>();
    if (reload == nullptr || reload->dry_run || !reloaded.insert(reload->file).second) {
      continue;
    }
    // One that cannot be read fails when its turn comes.
    if (const auto next = load_world_file(reload->file)) {
      declare.world(*next, next->encounters);
    }
  }
}

std::optional<double> Declarations::shortest_player_distance(const std::string& zone) const {
  auto shortest = garrison_distance;
  if (const auto found = zones.find(zone); found != zones.end() && found->second) {
    keep_shorter(shortest, *found->second);
  }
  return shortest;
}

std::vector<SpawnerDefinition> named_populations(std::vector<SpawnerDefinition> populations,
                                                 const std::vector<BossDefinition>& bosses) {
  name_populations(populations, bosses);
  return populations;
}

std::string name_of_wave(const EncounterDefinition& encounter, std::size_t index) {
  return fmt::format("{}/{}", encounter.name, index + 1);
}

}  // namespace populace
