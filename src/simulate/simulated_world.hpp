#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <populace/time.hpp>
#include <populace/world.hpp>
#include <queue>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "src/placement/random.hpp"
#include "src/rules/bookkeeping/dense_map.hpp"
#include "src/simulate/entity_set.hpp"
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

  [[nodiscard]] std::optional<Time> next_death() const {
    return deaths_.empty() ? std::nullopt : std::optional{deaths_.top().time};
  }
  /// Takes out the next entity whose lifetime is over.
  std::optional<EntityId> take_dead();

  /// It looks at every entity.
  [[nodiscard]] std::map<std::string, std::int64_t> alive_by_zone() const;

 private:
  /// A zone, an instance and a kind, which many entities share.
  using Traits = std::tuple<std::string, InstanceId, std::string>;
  /// With the number of `Spawn`s that refer to each.
  using TraitsTable = DenseMap<Traits, std::int64_t>;

  struct Spawn {
    static constexpr std::uint64_t most_entities = (std::uint64_t{1} << 40U) - 1;
    static constexpr std::uint64_t most_traits = (std::uint64_t{1} << 24U) - 1;

    std::uint64_t id : 40 = 0;
    std::uint64_t traits : 24 = 0;

    [[nodiscard]] EntityId entity() const { return EntityId{id}; }
  };

  /// What one spawner, set or boss has spawned. It is kept after that owner has ended.
  struct SpawnHistory {
    std::vector<Spawn> spawns{};  ///< oldest first, with some that are gone
    std::size_t known_gone = 0;   ///< this many at the front of `spawns` are gone
    Random lifetimes{};           ///< its own, so that adding a spawner changes no other's deaths
  };

  struct Namesakes {
    boost::container::small_vector<SpawnerId, 1> ids{};
    std::uint64_t ever = 0;
  };

  struct Death {
    Time time{};
    EntityId entity{};
  };
  struct IsLater {
    bool operator()(const Death& one, const Death& other) const {
      return one.time == other.time ? one.entity > other.entity : one.time > other.time;
    }
  };

  SpawnHistory& history_for(const SpawnOrder& order);
  TraitsTable::Number traits_for(const SpawnOrder& order, const SpawnHistory& history);
  void forget_the_gone(SpawnHistory& history);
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
  DenseMap<std::string, Namesakes> by_name_;
  TraitsTable traits_;
  EntitySet alive_;
  /// Also of entities that are gone, but the first is of one that is alive.
  std::priority_queue<Death, std::vector<Death>, IsLater> deaths_;
  std::set<InstanceRef> instances_;
  std::map<std::string, MovePlayer> players_;
};

}  // namespace populace
