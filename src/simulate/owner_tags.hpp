#pragma once

#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <populace/options.hpp>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace populace {

/// The tags of each spawner, set, boss and wave, followed through a run. An order does not carry
/// them, and a listing costs as much as there are entities.
class OwnerTags {
 public:
  using Tags = std::set<std::string>;

  explicit OwnerTags(const SpawnerOptions& world);

  /// Answers whether the tags of one that was known have changed.
  bool hear(const Command& command, const Outcome& outcome);
  void hear(const Event& event);

  [[nodiscard]] Tags of(SpawnerId id, const std::string& name) const;

 private:
  void note_world(const std::vector<SpawnerDefinition>& populations,
                  const std::vector<BossDefinition>& bosses,
                  const std::vector<EncounterDefinition>& encounters);
  void note_waves(const EncounterDefinition& encounter);
  void note_added(const auto& definition, SpawnerId id);
  void note(auto& table, const auto& key, const std::vector<std::string>& tags);

  std::unordered_map<std::string, Tags> by_name_;
  std::unordered_map<SpawnerId, Tags> by_id_;  ///< those without a name, or with an instance's own
  bool changed_ = false;
};

}  // namespace populace
