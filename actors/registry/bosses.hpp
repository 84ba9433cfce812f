#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "actors/registry/anchor_table.hpp"
#include "actors/registry/owners.hpp"

namespace populace {

/// The registry's side of bosses: their actors, and the spawner through which each appears.
class Bosses {
 public:
  Bosses(HomePartition& home, const WorldTable& worlds, Owners& owners, AnchorTable anchors,
         PartitionRows& rows, std::int64_t today);

  Handled on(AddBoss& command, const Request& request);
  Handled on(const RemoveBoss& command, const Request& request);
  Handled on(const GetBoss& command, const Request& request);
  Handled on(const ReleaseBoss& command, const Request& request);
  Handled on(const AdvanceBoss& command, const Request& request);
  Handled on(const RaiseBossPower& command, const Request& request);
  Handled on(const SetAnchor& command, const Request& request);

  /// Adds or updates a boss whose name is known to be free, or its own.
  void put(BossDefinition definition, Origin origin, const Request& request = {});
  void remove(SpawnerId id);
  [[nodiscard]] const BossDefinition& definition_of(SpawnerId id) const;

  void take(BossStep& step);
  void note(const BossFell& fall);
  void note(const IndexUpdate& update);
  void note(const Event& event);
  void note_removed(EntityId entity);
  void reach_day(std::int64_t day);
  /// Tells each boss the day again, as it is held back until the worlds of its anchors attach.
  void repeat_day();
  [[nodiscard]] std::uint64_t newest_anchor() const { return anchors_.newest(); }
  /// The game that announced these zones' anchors has ended. Those after `up_to` stay.
  void drop_anchors_in(const std::set<std::string>& zones, std::uint64_t up_to);

  [[nodiscard]] std::vector<SpawnerId> ids() const;

  /// Restarts the actor if it was a boss's.
  void on_down(const caf::actor_addr& actor);

 private:
  struct Boss {
    BossRow row{};            ///< as of its last step
    BossDefinition newest{};  ///< its actor may not have taken this yet
    Child actor{};
    std::optional<EntityId> entity{};
  };

  void launch(Boss& boss);
  void tell_day(const Boss& boss);
  void tell(const Boss& boss, ToBoss message);
  Handled ask(const SpawnerRef& reference, const Request& request, decltype(ToBoss::command) input);
  [[nodiscard]] Boss* find(const SpawnerRef& reference);
  void drop_anchors(const std::vector<AnchorKey>& keys, bool removed_by_game);

  HomePartition* home_;
  const WorldTable* worlds_;
  Owners* owners_;
  std::map<SpawnerId, Boss> bosses_;
  AnchorTable anchors_;
  std::int64_t today_;
};

}  // namespace populace
