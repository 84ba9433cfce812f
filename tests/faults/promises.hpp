#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <populace/options.hpp>
#include <set>
#include <string>

#include "tests/faults/clock_bounds.hpp"
#include "tests/faults/findings.hpp"

namespace populace::test {

/// What populace has promised, by its answers and its events. It knows nothing of the actors.
class Promises {
 public:
  struct Spawner {
    SpawnerDefinition definition{};  ///< as last acknowledged, or else as asked for
    std::optional<SpawnerId> id{};   ///< nothing while it does not exist; 0 if no answer gave it
    std::int64_t highest_count = 0;  ///< that may have held since the last `came_to_rest`
  };
  struct Set {
    SpawnSetDefinition definition{};
    Time asked_at{};
    std::optional<SpawnerId> id{};
    std::optional<CancelSpawnSet> cancel{};  ///< once asked for
    bool cancelled = false;                  ///< and answered with true
    bool closed = false;                     ///< with its instance
    bool cleared = false;
  };
  /// Of one name's entities, by the events.
  struct Losses {
    std::int64_t defeated = 0;
    std::int64_t cleaned_up = 0;
    std::int64_t released = 0;
  };
  /// The world's flags have neither a player nor an instance.
  using FlagScope = std::pair<std::optional<std::string>, InstanceId>;

  Promises(const SpawnerOptions& world_file, const FaultContext& context, Findings& findings);

  /// From here until its answer, a command may or may not have had its effect.
  void asked(const Command& command);
  void answered(const Command& command, const Outcome& outcome);
  void heard(const Event& event);
  /// Nothing is in flight, so only the present counts hold.
  void came_to_rest();

  /// Whether a command may have cut short the timers of a spawner or a boss at or after `time`.
  [[nodiscard]] bool disturbed_since(const std::string& name, Time time) const;
  [[nodiscard]] bool disturbed_since(const Spawner& spawner, Time time) const;
  /// Records which name an id belongs to.
  void identify(SpawnerId id, const std::string& name);

  std::map<std::string, Spawner> spawners;
  std::map<std::string, Set> sets;
  std::map<std::string, Losses> losses;
  std::set<InstanceId> instances;
  std::map<FlagScope, std::set<std::string>> flags;
  std::set<JobId> jobs;
  std::int64_t boss_raises = 0;
  std::int64_t boss_defeats = 0;
  std::int64_t latest_boss_fall = 0;  ///< the latest day on which it may last have been removed
  ClockBounds clock;
  std::int64_t day = 1;
  std::uint64_t last_event = 0;
  std::int64_t spawn_budget;

 private:
  struct Disturbance {
    int under_way = 0;
    Time last{};
  };

  void note_fall(const std::string& name);
  void expect(const SpawnerDefinition& definition);
  void disturb(const Command& command, int change);
  void on(const AddSpawner& add, const Outcome& outcome);
  void on(const RemoveSpawner& remove, const Outcome& outcome);
  void on(const StartSpawnSet& start, const Outcome& outcome);
  void on(const CancelSpawnSet& cancel, const Outcome& outcome);
  void on(const ActivateInstance& activate, const Outcome& outcome);
  void on(const DeactivateInstance& deactivate, const Outcome& outcome);
  void on(const SetFlag& set, const Outcome& outcome);
  void on(const ApplyWorld& apply, const Outcome& outcome);
  void on(const RaiseBossPower& raise, const Outcome& outcome);
  void on(const EnqueueGeneration& enqueue, const Outcome& outcome);
  void on(const auto& /*other*/, const Outcome& /*outcome*/) {}
  void take_new_id(SpawnerId id, const std::string& name);
  void check_cleared(const SpawnSetCleared& cleared);

  const FaultContext* context_;
  Findings* findings_;
  std::map<std::string, Disturbance> disturbances_;  ///< by the name of a spawner or a zone
  std::map<SpawnerId, std::string> names_;
  std::set<SpawnerId> answered_ids_;
};

}  // namespace populace::test
