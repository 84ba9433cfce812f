#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "src/simulate/owner_tags.hpp"
#include "src/simulate/simulated_world.hpp"

namespace populace {

/// Keeps where each entity of the simulated world is and what it came from, for the tables, the
/// hunters and `expect`.
///
/// It takes the world's changes in only at `update`, since a command's first spawns come before
/// its answer, and so before its tags are known.
class Census final : public WorldWatcher {
 public:
  /// The live entities of one kind that one spawner has in one place.
  struct Cohort {
    SpawnerId spawner{};
    std::string name{};
    InstanceRef place{};
    std::string kind{};
    OwnerTags::Tags tags{};
    boost::unordered_flat_set<EntityId> entities{};
  };

  struct Entry {
    Cohort* cohort = nullptr;
    Pose pose{};
  };

  /// An entity that is moved, or whose tags change, leaves and returns.
  enum class Change : std::uint8_t { spawned, returned, defeated, left };
  using Handler = std::function<void(Change, EntityId, const Entry&)>;

  static bool adds(Change change) {
    return change == Change::spawned || change == Change::returned;
  }

  Census(const SpawnerOptions& world, Handler on_change);

  void on_spawn(EntityId entity, const SpawnOrder& order) override;
  void on_exit(EntityId entity, bool defeated) override;
  void hear(const Command& command, const Outcome& outcome);
  void hear(const Event& event) { tags_.hear(event); }

  /// Takes in what has happened, and tells the handler of each change.
  void update();

  /// Null if it is gone.
  [[nodiscard]] const Entry* find(EntityId entity) const;

  void for_each_cohort(const auto& visit) const {
    for (const auto& [key, cohort] : cohorts_) {
      visit(cohort);
    }
  }

 private:
  using Key = std::tuple<SpawnerId, InstanceId, std::string, std::string, std::string>;

  struct Pending {
    Change change = Change::left;
    EntityId entity{};
    Entry entry{};  ///< of one that is added
  };

  void move(const UpdateEntity& update);
  void renew_tags();

  OwnerTags tags_;
  Handler on_change_;
  std::map<Key, Cohort> cohorts_;
  boost::unordered_flat_map<EntityId, Entry> entries_;
  std::vector<Pending> pending_;
  bool tags_changed_ = false;
};

}  // namespace populace
