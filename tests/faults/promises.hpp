#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <populace/options.hpp>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "tests/faults/clock_bounds.hpp"
#include "tests/faults/findings.hpp"
#include "tests/faults/flag_checker.hpp"

namespace populace::test {

/// What populace has promised, by its answers and its events. It knows nothing of the actors.
class Promises {
 public:
  struct Spawner {
    SpawnerDefinition definition{};  ///< as last acknowledged, or else as asked for
    std::optional<SpawnerId> id{};   ///< nothing while it does not exist; 0 if no answer gave it
    std::int64_t highest_count = 0;  ///< that may have held since the last `came_to_rest`
    std::optional<PauseSpawners> pause{};
    Time hurried_at{};  ///< when the last `spawn_now` that has its answer was asked for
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
  /// What a command may do to a spawner or to the instances of a zone.
  enum class Change : std::uint8_t {
    slots,   ///< it empties or fills them, or cuts their timers short
    ending,  ///< its life ends, or the instance is forgotten
    cap,     ///< it joins or leaves the cap
    hurry,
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
  /// populace has done all that it could, and has sent every order.
  void settled();

  /// Whether a command may have changed what has this name at or after `time`.
  [[nodiscard]] bool disturbed_since(std::string_view name, Time time,
                                     Change change = Change::slots) const;
  [[nodiscard]] bool is_under_way(std::string_view name) const {
    return disturbed_since(name, Time::max());
  }
  [[nodiscard]] bool disturbed_since(const Spawner& spawner, Time time) const;
  /// Records which name an id belongs to.
  void identify(SpawnerId id, const std::string& name);

  std::map<std::string, Spawner> spawners;
  std::map<std::string, Set> sets;
  std::map<std::string, Losses> losses;
  std::set<InstanceId> instances;
  std::map<FlagScope, std::set<std::string>> flags;
  std::map<InstanceId, Time> forgotten_by;  ///< of those that are kept only for a moment
  std::set<EntityId> despawned;             ///< by a command
  FlagChecker flag_events;
  std::int64_t cap;
  std::int64_t highest_cap;  ///< that may have held since `settled_at`
  double rate = 1;           ///< of `fixture::herd`, once a timed one has ended
  Time settled_at;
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
    Time began{};
    Time last{};
  };

  void note_fall(const std::string& name);
  void expect(const SpawnerDefinition& definition);
  void disturb(const Command& command, int opened);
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
  void on(const DespawnEntity& despawn, const Outcome& outcome);
  void on(const SetCap& set, const Outcome& outcome);
  void on(const PauseSpawners& pause, const Outcome& outcome);
  void on(const ResumeSpawners& resume, const Outcome& outcome);
  void on(const SpawnNow& hurry, const Outcome& outcome);
  void on(const SetRespawnRate& set, const Outcome& outcome);
  void on(const auto& /*other*/, const Outcome& /*outcome*/) {}
  void take_new_id(SpawnerId id, const std::string& name);
  void check_cleared(const SpawnSetCleared& cleared);

  const FaultContext* context_;
  Findings* findings_;
  /// By the name of a spawner, a zone, a cap or a tag.
  std::map<Change, std::map<std::string, Disturbance, std::less<>>> disturbances_;
  std::map<SpawnerId, std::string> names_;
  std::set<SpawnerId> answered_ids_;
};

}  // namespace populace::test
