#pragma once

#include <populace/options.hpp>

namespace populace {

/// How long a spawner's slots wait, in real seconds, as far as the world file can tell.
class Delays {
 public:
  explicit Delays(const SpawnerOptions& world);

  /// `respawn_seconds` or the default, which also follows a refused placement.
  [[nodiscard]] double ordinary(const SpawnerDefinition& spawner) const;
  /// The longest that is counted in real seconds.
  [[nodiscard]] double longest_real(const SpawnerDefinition& spawner) const;
  /// From a defeat or an expiry to the next spawn. Infinite if there is none.
  [[nodiscard]] double shortest(const SpawnerDefinition& spawner) const;

 private:
  [[nodiscard]] double shortest_real(const SpawnerDefinition& spawner) const;
  [[nodiscard]] double shortest_by_rule(const Respawn& respawn) const;

  double default_seconds_;
  double seconds_per_game_hour_;
};

inline bool has_own_delay(const SpawnPoint& point) { return point.respawn_seconds > 0; }

/// Whether its slots wait real seconds only when the game removes what was not defeated.
bool waits_only_by_respawn_rule(const SpawnerDefinition& spawner);

}  // namespace populace
