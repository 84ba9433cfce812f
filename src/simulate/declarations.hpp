#pragma once

#include <map>
#include <optional>
#include <populace/options.hpp>
#include <set>
#include <string>
#include <vector>

#include "src/simulate/scenario.hpp"

namespace populace {

/// What a world and its scenario define, at any time of a run.
struct Declarations {
  std::set<std::string> spawners{};  ///< with sets, bosses and waves
  std::set<std::string> encounters{};
  std::set<std::string> kinds{};
  std::set<std::string> tags{};
  /// Each zone in which something spawns, with the shortest distance at which a rule of that zone
  /// responds to a player.
  std::map<std::string, std::optional<double>> zones{};
  bool has_garrisons = false;  ///< which may spawn in any zone
  std::optional<double> garrison_distance{};

  /// It reads the worlds that the scenario reloads.
  void add(const SpawnerOptions& world, const Scenario& scenario);

  /// Nothing if no rule of the zone asks where its players stand.
  [[nodiscard]] std::optional<double> shortest_player_distance(const std::string& zone) const;
};

/// The kinds that a spawner, set or wave can spawn.
template <class Definition>
std::set<std::string> declared_kinds(const Definition& definition) {
  std::set<std::string> kinds;
  const auto add_all = [&](const auto& choices) {
    for (const auto& choice : choices) {
      kinds.insert(choice.kind);
    }
  };
  bool draws_its_own = definition.points.empty();
  for (const auto& point : definition.points) {
    if (point.weight == 0) {
      continue;
    }
    add_all(point.kinds);
    if (point.kind) {
      kinds.insert(*point.kind);
    }
    draws_its_own = draws_its_own || (!point.kind && point.kinds.empty());
  }
  if (draws_its_own && definition.kinds.empty()) {
    kinds.insert(definition.kind);
  } else if (draws_its_own) {
    add_all(definition.kinds);
  }
  return kinds;
}

/// The populations, each with the name that the service gives it.
std::vector<SpawnerDefinition> named_populations(std::vector<SpawnerDefinition> populations,
                                                 const std::vector<BossDefinition>& bosses);

/// "raid/1" for the wave at index 0.
std::string name_of_wave(const EncounterDefinition& encounter, std::size_t index);

}  // namespace populace
