#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "actors/protocol/home.hpp"
#include "actors/registry/owners.hpp"

namespace populace {

/// The registry's side of bosses: their actors, their anchors, and the spawners that embody them.
class Bosses {
 public:
  Bosses(Home& home, Links& links, Zones& zones, Owners& owners, PartitionRows& rows,
         std::int64_t today);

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
  void note(const Claim& claim);
  void note(const Event& event);
  void note_gone(EntityId entity);
  void reach_day(std::int64_t day);
  /// For the bosses whose days were held back until a world attached.
  void repeat_day();
  /// Rises with each anchor that is announced.
  [[nodiscard]] std::uint64_t announcements() const { return announcements_; }
  /// The game that announced these zones' anchors has ended. Later announcements stay.
  void drop_anchors_in(const std::set<std::string>& zones, std::uint64_t up_to_announcement);

  [[nodiscard]] std::vector<SpawnerId> ids() const;

  /// Restarts the actor if it was a boss's.
  void on_down(const caf::actor_addr& actor);

 private:
  struct Boss {
    BossRow row{};  ///< as of its last step
    BossDefinition newest{};
    Child actor{};
    std::optional<EntityId> entity{};
  };

  void launch(Boss& boss);
  void tell_day(const Boss& boss);
  void tell(const Boss& boss, ToBoss message);
  Handled ask(const SpawnerRef& reference, const Request& request, decltype(ToBoss::command) input);
  [[nodiscard]] Boss* find(const SpawnerRef& reference);
  template <class Predicate>
  void drop_anchors(Predicate doomed, bool removed_by_game);

  Home* home_;
  Links* links_;
  Zones* zones_;
  Owners* owners_;
  std::map<SpawnerId, Boss> bosses_;
  std::shared_ptr<const Anchors> anchors_;
  std::map<AnchorKey, std::uint64_t> announced_as_;
  std::uint64_t announcements_ = 0;
  std::int64_t today_;
};

}  // namespace populace
