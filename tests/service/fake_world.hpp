#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <populace/world.hpp>
#include <vector>

namespace populace::test {

/// Numbers its entities from 1, and lets a test hook each callback.
class FakeWorld final : public World {
 public:
  std::optional<NewEntity> spawn(const SpawnOrder& order) override {
    orders.push_back(order);
    std::optional made = NewEntity{.entity = EntityId{next_id++}};
    if (on_spawn) {
      on_spawn(order, made);
    }
    if (made) {
      alive.insert_or_assign(made->entity, order);
    }
    return made;
  }

  void despawn(EntityId entity) override {
    if (on_despawn) {
      on_despawn(entity);
    }
    alive.erase(entity);
    despawned.push_back(entity);
  }

  std::optional<std::vector<InstanceRef>> instances() override { return open_instances; }
  std::vector<MovePlayer> players() override {
    if (on_players) {
      on_players();
    }
    return online;
  }

  std::function<void(const SpawnOrder&, std::optional<NewEntity>&)> on_spawn;
  std::function<void(EntityId)> on_despawn;
  std::function<void()> on_players;
  std::optional<std::vector<InstanceRef>> open_instances;
  std::vector<MovePlayer> online;

  std::uint64_t next_id = 1;
  std::vector<SpawnOrder> orders;
  std::map<EntityId, SpawnOrder> alive;
  std::vector<EntityId> despawned;
};

}  // namespace populace::test
