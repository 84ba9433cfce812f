#pragma once

#include <map>
#include <optional>
#include <populace/world_link.hpp>
#include <set>
#include <string>

#include "tests/faults/slot_checker.hpp"

namespace populace::test {

/// A game behind the real `WorldLink`. It declines, kills, restarts, and reuses each entity id as
/// soon as it can.
class Game final : public World {
 public:
  Game(FaultContext& context, SlotChecker& checker);

  std::optional<NewEntity> spawn(const SpawnOrder& order) override;
  void despawn(EntityId entity) override;
  std::vector<MovePlayer> players() override;

  void restart();
  void kill(EntityId entity);
  /// Its id is never used again, so a command that comes late cannot hit another entity.
  void reserve(EntityId entity) { reserved_.insert(entity); }
  void place(const MovePlayer& move) { players_.insert_or_assign(move.player, move); }

  [[nodiscard]] std::optional<EntityId> any_entity() const;
  WorldLink& link() { return *link_; }

 private:
  FaultContext* context_;
  SlotChecker* checker_;
  std::uint64_t starts_ = 0;
  std::optional<WorldLink> link_;
  std::set<EntityId> entities_;
  std::set<EntityId> reserved_;
  std::map<std::string, MovePlayer> players_;
};

}  // namespace populace::test
