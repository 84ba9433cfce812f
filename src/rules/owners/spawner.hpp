#pragma once

#include <optional>
#include <populace/commands/queries.hpp>
#include <string>
#include <vector>

#include "src/rules/owners/lookout.hpp"
#include "src/rules/owners/owner.hpp"
#include "src/rules/owners/picker.hpp"
#include "src/rules/owners/respawn_rule.hpp"
#include "src/rules/owners/surroundings.hpp"

namespace populace {

/// Keeps `count` entities alive while its conditions hold, each slot on a timer of its own.
///
/// While it is unloaded it asks for no wake-up, and works out what it missed when next spoken to.
class Spawner : public Owner {
 public:
  Spawner(Seat seat, OwnerMemory memory, std::optional<Attachment> attachment,
          Surroundings surroundings);

  void redefine(BlueprintPtr next, Surroundings surroundings);
  /// False if it is ending.
  bool reset();

  void observe(Gate gate);
  void observe(Presence presence) { presence_.set(std::move(presence)); }
  void observe(Neighbourhood neighbourhood) { lookout_.edit().see(std::move(neighbourhood)); }
  void observe(const Sighting& sighting) { lookout_.edit().see(sighting); }
  /// The clock has jumped or changed its speed.
  void observe(const GameClock& clock);

  /// Treats the game time since the service went down as one jump.
  void wake_from_downtime(Time now);

  [[nodiscard]] const std::optional<Box>& reach() const { return lookout_->reach(); }
  /// Whether a change of the game clock concerns it.
  [[nodiscard]] bool follows_clock();
  [[nodiscard]] Explanation explain() const;

 private:
  void pass_time() override;
  void fill() override;
  std::optional<Time> next_deadline() override;
  [[nodiscard]] std::int64_t backlog() const override;
  void on_spawned(const Body& body, Spawned& event) override;
  void on_moved(const Body& body) override;
  void on_declined(SlotIndex index) override;
  void on_removed(SlotIndex index, bool defeated, Time when) override;
  void on_released(SlotIndex index) override;

  [[nodiscard]] RespawnRule respawn_rule() const;
  void spawn_afresh(SlotIndex index);
  void wait(SlotIndex index, const Wait& wait);
  void retry_later(SlotIndex index);
  void report_if_spent();
  void report_if_cleared();

  // spawner_conditions.cpp
  void take_in(Surroundings surroundings);
  void refit_lookout();
  void cross_window_edges(GameTime game_now);
  [[nodiscard]] bool opened_since(GameTime time) const;
  void judge_open(GameTime game_now);
  void judge_loaded();
  void close();
  void end_waits_for_opening();
  void forget_if_due();

  // spawner_changes.cpp
  void fit_count();
  void retire(SlotIndex index);
  void carry_points_over(const SpawnerDefinition& next);

  // spawner_explain.cpp
  [[nodiscard]] std::optional<Time> next_spawn() const;
  [[nodiscard]] std::optional<Time> next_spawn_of(const Slot& slot) const;
  void explain_conditions(std::vector<std::string>& reasons) const;
  void explain_slots(Explanation& explanation) const;

  GameClock clock_;
  Rare<Gate> gate_;
  Rare<Presence> presence_;
  Rare<Lookout> lookout_;
  Rare<Refusals> refusals_;  ///< since the last spawn
};

}  // namespace populace
