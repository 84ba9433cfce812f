#pragma once

#include <map>
#include <optional>
#include <populace/world_protocol.hpp>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "tests/faults/creature.hpp"
#include "tests/faults/promises.hpp"
#include "tests/faults/rule_checker.hpp"

namespace populace::test {

/// Watches both ends of the link, what populace orders and what the game does, and checks each slot
/// against the promises.
class SlotChecker {
 public:
  SlotChecker(const FaultContext& context, Promises& promises, Findings& findings)
      : context_{&context}, promises_{&promises}, findings_{&findings} {}

  // From populace, before the link loses, repeats or delays them.
  void sent(const Orders& orders);
  void heard(const Event& event);

  // From the game.
  void asked_for(const SpawnOrder& order);
  /// Returns a unique pose, which identifies the entity's `Spawned` event.
  Pose spawned(const SpawnOrder& order, EntityId entity);
  void despawned(EntityId entity);
  void killed(EntityId entity, bool defeated);
  void game_restarted();
  void despawn_asked(EntityId entity) { living_.at(entity)->despawn_asked = true; }

  /// Whether the last fault is so long ago that no order is still held back.
  void set_recovered(bool recovered) { recovered_ = recovered; }

  /// A slot that should have been ordered again by now, if populace is able to order.
  [[nodiscard]] const Creature* overdue() const;
  /// populace has done all that it could, and has sent every order.
  void check_settled(const std::vector<MovePlayer>& players) const;
  /// Checks what must hold once nothing is in flight.
  void check_at_rest();
  [[nodiscard]] std::vector<const Creature*> owned() const;
  [[nodiscard]] const NewestCreatures& newest() const { return newest_; }

 private:
  using EventKey = std::tuple<SpawnerId, InstanceId, EntityId>;

  void ordered(const SpawnOrder& order, Epoch epoch);
  void end_wait(const SpawnOrder& order);
  [[nodiscard]] std::optional<SlotKey> oldest_wait_over(const Ticket& sibling) const;
  void check_room(const Creature& creature);
  void check_budget(const SpawnOrder& order);
  void check_countdown(const Creature& boss);
  void check_pace(const SpawnOrder& order);
  void check_timer(const Creature& before);
  /// Whether it died while it was owned, and populace must have heard of that.
  [[nodiscard]] bool death_is_known(const Creature& creature) const;
  /// The spawner whose timer a creature's death must have started, if no command got in the way.
  [[nodiscard]] const SpawnerDefinition* timer_of(const Creature& creature) const;
  /// The least and the most that such a timer runs.
  [[nodiscard]] std::pair<Duration, Duration> delays_after(const Creature& creature) const;

  const FaultContext* context_;
  Promises* promises_;
  Findings* findings_;
  int game_start_ = 0;
  bool recovered_ = false;
  std::map<Ticket, Creature> creatures_;
  NewestCreatures newest_;
  std::map<EntityId, Creature*> living_;
  std::set<SlotKey> waiting_;  ///< whose newest creature's removal is acknowledged
  std::set<SlotKey> vacated_;  ///< whose wait an order under another index has ended
  std::map<double, Creature*> by_height_;
  std::map<EventKey, Creature*> announced_;
  std::map<EventKey, std::vector<Creature*>> despawned_;  ///< whose events are still to come
  std::map<std::string, std::int64_t> set_spawns_;
  std::map<PartitionId, std::vector<Time>> order_times_;
  const Creature* last_boss_ = nullptr;
  RuleChecker rules_{newest_, *context_, *promises_, *findings_};
};

}  // namespace populace::test
