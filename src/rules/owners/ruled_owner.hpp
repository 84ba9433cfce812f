#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "src/rules/owners/blocks.hpp"
#include "src/rules/owners/nearby_players.hpp"
#include "src/rules/owners/owner.hpp"
#include "src/rules/owners/picker.hpp"
#include "src/rules/owners/surroundings.hpp"

namespace populace {

namespace rule {
template <class Rule>
class View;
template <class Rule>
class Context;
}  // namespace rule

/// An owner together with its rules: it knows which of them apply, keeps what they watch, and calls
/// their hooks. It names no rule. A subclass decides when to spawn.
class RuledOwner : public Owner {
 public:
  RuledOwner(OwnerSetup setup, StoredOwner stored, std::optional<Attachment> attachment)
      : Owner{std::move(setup), std::move(stored), attachment} {}

  /// The number of players in its zone, as of the next input.
  void set_headcount(std::int32_t players) { headcount_ = players; }
  void observe(WatchedFlags flags);
  void observe(Presence presence) { observed_.edit().presence = std::move(presence); }
  void observe(Neighbourhood players);
  void observe(const PlayerMoved& moved);
  /// Acts on each in turn, so that how they were batched changes nothing.
  void observe(const PlayerChanges& changes);
  /// The clock has jumped or changed its speed.
  void observe(const GameClock& clock);
  void observe(const Controls& controls);
  void observe(const WaveEnd& wave_end);

  /// Despawns its entities and has every slot ready. False if it is ending.
  bool reset(bool clear_flag = false);

  [[nodiscard]] const std::optional<Box>& reach() const { return observed_->players.reach(); }
  /// Whether a change of the game clock concerns it. A wait on it may outlast the rule that began
  /// it.
  [[nodiscard]] bool follows_clock() {
    return blueprint().subscription->clock || slots_.next_game_due();
  }
  /// Those of `orders_wanted` that go before other owners' orders.
  [[nodiscard]] std::int64_t urgent_orders() const;

 protected:
  template <class Visit>
  void each_rule(Visit visit) const;

  /// Starts from a new blueprint, or the first.
  void subscribe(Surroundings surroundings);
  /// The one answer to "may it spawn?". `on_rule` is given each rule that blocks.
  template <class OnRule>
  ActiveBlocks blocks_at(Time time, OnRule on_rule) const;
  [[nodiscard]] ActiveBlocks blocks_at(Time time) const;
  [[nodiscard]] const GameClock& clock() const { return observed_->clock; }

  void pass_time() override;
  [[nodiscard]] std::optional<Time> next_rule_wake() const;

  /// Orders every remembered entity to be spawned again.
  void restore_remembered();
  /// Picks a kind and a place for a slot, and orders the spawn. False if it was refused.
  bool place(SlotIndex index, PlacementOptions placement, RefusalCounts& refusals);

  void on_attached() override;
  void on_spawned(SlotIndex index, const Body& body, Spawned& event) override;
  void on_vacated(const Vacancy& vacancy) override;

  void close();
  /// Despawns and forgets its entities, as a closing does.
  void despawn_all();
  void note_opening();
  void end_holds(Hold hold);
  /// One part of its wait is over, and perhaps the last.
  void note_wait_shortened(SlotIndex index);
  /// Ends its wait, and forgets what rules have noted of it.
  void clear_slot(SlotIndex index);
  void refit_reach();

 private:
  template <class Rule>
  friend class rule::View;
  template <class Rule>
  friend class rule::Context;

  /// The parts of its surroundings that it has subscribed to.
  struct Observed {
    GameClock clock{};
    WatchedFlags flags{};
    Presence presence{};
    NearbyPlayers players{};
    Controls controls{};
    WaveEnd wave_end{};
  };

  void on_lost(SlotIndex index) override;
  void on_sending(SpawnOrder& order) override;
  void on_moved(const Body& body) override;
  void on_ending() override;

  [[nodiscard]] RuleSet rules_with_state() const;
  void select_rules();
  void build_indexes();
  void index_player(const PlayerMoved& moved) const;

  [[nodiscard]] std::optional<Time> next_rule_deadline() const;
  [[nodiscard]] KindChoice kinds_at(Time time) const;
  [[nodiscard]] bool keeps_entity(SlotIndex index) const;
  [[nodiscard]] bool wave_is_incomplete() const;
  void note_cleared();

  RuleSet rules_;  ///< the blueprint's, and those that operators or stored state bring in
  LazyValue<Observed> observed_;
  std::int32_t headcount_ = 0;
};

}  // namespace populace
