#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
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

struct SeenEntity {
  std::string kind{};
  Vec2 at{};
};

struct SpawnRecord {
  std::int64_t spawned = 0;
  std::int64_t refused = 0;
  std::int64_t refused_in_a_row = 0;
};

/// What the page needs and no query returns, built from events and successful commands. Only what
/// the service still lists is shown, so stale entries do no harm.
struct ReadModel {
  explicit ReadModel(const SpawnerOptions& world);

  /// Whether `hear` records this kind of command.
  static bool records_command(const Command& command);

  void hear(const Event& event);
  void hear(const Command& command, const Outcome& outcome);
  void hear(const UpdateEntity& update);
  /// In those zones, or else in all.
  void forget_players(const std::optional<std::vector<std::string>>& zones);
  /// The instances and players that a world lists.
  void hear(const Attach& attach);

  [[nodiscard]] std::vector<InstanceRef> known_instances() const;

  SweptMap<EntityId, SeenEntity, boost::unordered_flat_map> entities;
  SweptMap<SpawnerId, SpawnRecord, boost::unordered_flat_map> records;
  SweptMap<DisplayKey, DisplayInfo> displays;
  SweptMap<InstanceRef, std::monostate> instances;
  std::map<std::string, MovePlayer> players;
  std::map<std::pair<std::string, std::string>, Vec2> anchors;  ///< by zone and name
  std::set<Incarnation> incarnations;  ///< of the worlds that have attached
  JobId newest_job{};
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
