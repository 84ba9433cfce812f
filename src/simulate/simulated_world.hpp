#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <populace/time.hpp>
#include <populace/world.hpp>
#include <queue>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "src/placement/random.hpp"
#include "src/simulate/world_commands.hpp"

namespace populace {

/// "raid" for "raid/2"; nothing for a name of another form.
std::optional<std::string_view> encounter_of_wave(std::string_view name);

/// Is told of each entity that enters or leaves a `SimulatedWorld`.
class WorldWatcher {
 public:
  virtual ~WorldWatcher() = default;
  virtual void on_spawn(EntityId entity, const SpawnOrder& order) = 0;
  virtual void on_exit(EntityId entity, bool defeated) = 0;
};

/// A game that confirms every order and numbers its entities 1, 2, 3... It knows of no service, so
/// it can outlive one; whoever takes an entity out of it reports the removal.
class SimulatedWorld : public World {
 public:
  /// With a `mean_lifetime`, each entity dies after a random, exponentially distributed time.
  SimulatedWorld(std::uint64_t seed, std::optional<Duration> mean_lifetime);

  std::optional<NewEntity> spawn(const SpawnOrder& order) override;
  void despawn(EntityId entity) override { take_out(entity, false); }
  std::optional<std::vector<InstanceRef>> instances() override;
  std::vector<MovePlayer> players() override;

  void set_watcher(WorldWatcher& watcher) { watcher_ = &watcher; }
  /// False if it was not there.
  bool take_out(EntityId entity, bool defeated);

  /// Lifetimes count from the time last set.
  void set_time(Time now) { now_ = now; }
  void set_instance_open(const InstanceRef& instance, bool open);
  void put_player(const MovePlayer& move) { players_.insert_or_assign(move.player, move); }
  void remove_player(const std::string& player) { players_.erase(player); }
  /// Loses its entities and players. It keeps its instances, and goes on numbering where it was.
  void crash();
  [[nodiscard]] std::int64_t crashes() const { return crashes_; }

  /// The live entities that a `kill` means, oldest first.
  [[nodiscard]] std::vector<EntityId> select(const Kill& kill);
  /// The same among all the waves of an encounter, whatever the `spawner`.
  [[nodiscard]] std::vector<EntityId> select_in_waves(const std::string& encounter,
                                                      const Kill& kill);
  [[nodiscard]] bool has_spawned_for(const SpawnerRef& spawner) const;

  std::optional<Time> next_death();
  /// Takes out the next entity whose lifetime is over.
  std::optional<EntityId> take_dead();

  [[nodiscard]] std::map<std::string, std::int64_t> alive_by_zone() const;

 private:
  /// Live entities are counted by zone, instance and kind.
  using CountKey = std::tuple<std::string, InstanceId, std::string>;
  using AliveCounts = std::unordered_map<CountKey, std::int64_t, boost::hash<CountKey>>;

  /// What one spawner, set or boss has spawned. It outlives that.
  struct SpawnHistory {
    std::vector<EntityId> entities{};  ///< oldest first, with some that are gone
    std::size_t known_gone = 0;        ///< this many at the front of `entities` are gone
    Random lifetimes{};  ///< its own, so that adding a spawner changes no other's deaths
  };

  struct Namesakes {
    boost::container::small_vector<SpawnerId, 1> ids{};
    std::uint64_t ever = 0;
  };

  using Death = std::pair<Time, EntityId>;

  SpawnHistory& history_for(const SpawnOrder& order);
  void forget_the_empty(Namesakes& namesakes);
  std::vector<EntityId> select_among(const std::vector<SpawnerId>& spawners, const Kill& kill);
  [[nodiscard]] std::vector<SpawnerId> ids_of(const SpawnerRef& spawner) const;

  Seed seed_;
  std::optional<Duration> mean_lifetime_;
  WorldWatcher* watcher_ = nullptr;
  Time now_{};
  std::int64_t crashes_ = 0;
  std::uint64_t last_entity_ = 0;
  boost::unordered_flat_map<SpawnerId, SpawnHistory> histories_;
  std::unordered_map<std::string, Namesakes> by_name_;
  AliveCounts alive_counts_;
  boost::unordered_flat_map<EntityId, AliveCounts::value_type*> entities_;
  std::priority_queue<Death, std::vector<Death>, std::greater<>> deaths_;  ///< also of those gone
  std::set<InstanceRef> instances_;
  std::map<std::string, MovePlayer> players_;
};

}  // namespace populace
