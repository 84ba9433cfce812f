#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <populace/options.hpp>
#include <populace/world_protocol.hpp>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "src/web/display_info.hpp"
#include "src/web/history.hpp"
#include "src/web/swept_map.hpp"

namespace populace {

struct SpawnRecord {
  std::int64_t spawned = 0;
  std::int64_t refused = 0;
  std::int64_t refused_in_a_row = 0;
};

struct KnownCap {
  std::int64_t max = 0;
  std::optional<std::int64_t> in_file{};  ///< `set_cap` holds until this changes
};

/// What the page needs and no query returns, built from events and successful commands. Only what
/// the service still lists is shown, so stale entries do no harm.
struct ReadModel {
  explicit ReadModel(const SpawnerOptions& world);

  /// Whether `hear` records this kind of command.
  static bool records_command(const Command& command);

  void hear(const Event& event);
  /// Forgets what a missed event may have made untrue.
  void hear(const EventsMissed& missed);
  void hear(const Command& command, const Outcome& outcome);
  /// In those zones, or else in all.
  void forget_players(const std::optional<std::vector<std::string>>& zones);
  /// The instances and players that a world lists.
  void hear(const Attach& attach);
  /// Whether that start of a game has not attached lately.
  bool note_incarnation(Incarnation incarnation);

  [[nodiscard]] std::vector<InstanceRef> known_instances() const;
  /// For an encounter's wave too. Null if it is unknown.
  [[nodiscard]] const DisplayInfo* display_of(const SpawnerInfo& listed) const;

  SweptMap<SpawnerId, SpawnRecord, boost::unordered_flat_map> records;
  SweptMap<SpawnerId, EncounterRun> encounter_runs;
  SweptMap<DisplayKey, DisplayInfo> displays;
  std::set<SpawnerId> current_displays;  ///< the spawners that need not be asked about again
  SweptMap<InstanceRef, std::monostate> instances;
  std::map<std::string, MovePlayer> players;
  std::map<std::pair<std::string, std::string>, Vec2> anchors;  ///< by zone and name
  std::map<std::string, KnownCap> caps;
  std::deque<Incarnation> incarnations;
  JobId newest_job{};
  std::uint64_t last_event = 0;  ///< its `seq`
  std::int64_t released = 0;
  bool knows_phase = false;
  bool has_spawn_budget = false;
  PopulationHistory history;
};

/// A `ReadModel` behind a mutex.
class SharedReadModel {
 public:
  explicit SharedReadModel(const SpawnerOptions& world) : model_{world} {}

  /// Actors wait for the same lock, so `use` must not ask the service anything.
  auto with(const auto& use) {
    const std::scoped_lock lock{mutex_};
    return use(model_);
  }

 private:
  std::mutex mutex_;
  ReadModel model_;
};

}  // namespace populace
