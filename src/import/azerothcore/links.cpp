#include "src/import/azerothcore/links.hpp"

#include <utility>

#include "src/import/azerothcore/spots.hpp"

namespace populace::azerothcore {
namespace {

std::string down_flag_of(const std::string& spawner) { return spawner + "-down"; }

/// The spawner that stands for a spawn.
struct Holder {
  std::string name{};
  std::size_t spawns = 1;
  bool is_pool = false;
  bool in_events = false;
};

class Holders {
 public:
  Holders(const Database& database, const std::vector<PoolSpawner>& pools) : database_{&database} {
    for (const auto& pool : pools) {
      for (const auto id : pool.spawns) {
        pool_of_[id] = &pool;
      }
    }
  }

  [[nodiscard]] Holder of(SpawnId id) const {
    const auto found = pool_of_.find(id);
    if (found == pool_of_.end()) {
      return {.name = id.name(), .in_events = !events_of(*database_, id).empty()};
    }
    const auto& [definition, spawns] = *found->second;
    return {.name = definition.name,
            .spawns = spawns.size(),
            .is_pool = true,
            .in_events = definition.when != When{}};
  }

 private:
  const Database* database_;
  std::map<SpawnId, const PoolSpawner*> pool_of_;
};

}  // namespace

Links::Links(const Database& database, const std::vector<PoolSpawner>& pools, ImportReport& notes) {
  const Holders holders{database, pools};
  std::map<std::pair<std::string, std::string>, std::set<SpawnId>> linked;  // by both holders
  for (const auto& [key, link] : database.links) {
    linked[{holders.of(key.first).name, holders.of(link.master).name}].insert(key.first);
  }
  for (const auto& [key, link] : database.links) {
    const auto dependant = holders.of(key.first);
    const auto master = holders.of(link.master);
    const auto& spawns = linked.at({dependant.name, master.name});
    const auto note = [&, where = link.origin](std::string_view what) {
      notes.count(what, where.text());
    };
    if (dependant.is_pool && (spawns.size() < dependant.spawns || dependant.name == master.name)) {
      note("links skipped, as they stay within a pool or hold only part of one");
    } else if (dependant.name == master.name) {
      own_masters_.insert(master.name);
    } else if (dependant.in_events) {
      note("links skipped, as their spawn would outlast its event");
    } else if (key.first == *spawns.begin()) {
      masters_of_[dependant.name].push_back(master.name);
      masters_.insert(master.name);
      if (master.is_pool) {
        note("links to a member of a pool made links to the whole pool");
      }
    }
  }
}

void Links::apply(SpawnerDefinition& spawner) const {
  if (masters_.contains(spawner.name)) {
    spawner.down_flag = down_flag_of(spawner.name);
  }
  if (own_masters_.contains(spawner.name)) {
    spawner.respawn = RespawnAt::never;
    spawner.respawn_seconds = 0;
  }
  if (const auto found = masters_of_.find(spawner.name); found != masters_of_.end()) {
    spawner.on_close = OnClose::keep;
    for (const auto& master : found->second) {
      spawner.when.unless.push_back(down_flag_of(master));
    }
  }
}

}  // namespace populace::azerothcore
