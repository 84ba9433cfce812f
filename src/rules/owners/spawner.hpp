#pragma once

#include <optional>
#include <populace/commands/queries.hpp>
#include <utility>

#include "src/rules/owners/blocks.hpp"
#include "src/rules/owners/explanation.hpp"
#include "src/rules/owners/nearby_players.hpp"
#include "src/rules/owners/owner.hpp"
#include "src/rules/owners/picker.hpp"
#include "src/rules/owners/surroundings.hpp"
#include "src/rules/spawning/hooks.hpp"

namespace populace {

namespace rule {
template <class Rule>
class View;
template <class Rule>
class Context;
}  // namespace rule

/// Keeps `count` entities alive while no rule blocks it, each slot on a timer of its own. It names
/// no rule: all that a field of the definition does is in `src/rules/spawning`.
///
/// While it is unloaded it asks for no wake-up, and works out what it missed at its next input.
class Spawner : public Owner {
 public:
  Spawner(OwnerSetup setup, StoredOwner stored, std::optional<Attachment> attachment,
          Surroundings surroundings);

  void redefine(BlueprintPtr next, Surroundings surroundings);
  /// False if it is ending.
  bool reset();

  void observe(WatchedFlags flags);
  void observe(Presence presence) { observed_.edit().presence = std::move(presence); }
  void observe(Neighbourhood players) { observed_.edit().players.update(std::move(players)); }
  void observe(const PlayerMoved& moved) { observed_.edit().players.update(moved); }
  /// The clock has jumped or changed its speed.
  void observe(const GameClock& clock);

  /// Treats the game time since the service went down as one jump.
  void wake_from_downtime(Time now);

  [[nodiscard]] const std::optional<Box>& reach() const { return observed_->players.reach(); }
  /// Whether a change of the game clock concerns it. A wait on it may outlast the rule that began
  /// it.
  [[nodiscard]] bool follows_clock() {
    return blueprint().subscription->clock || slots_.next_game_due();
  }
  [[nodiscard]] Explanation explain() const;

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
  };

  void pass_time() override;
  void fill() override;
  std::optional<Time> next_deadline() override;
  [[nodiscard]] std::int64_t backlog() const override;
  void on_spawned(const Body& body, Spawned& event) override;
  void on_moved(const Body& body) override;
  void on_declined(SlotIndex index) override;
  void on_removed(SlotIndex index, bool defeated, Time when) override;
  void on_released(SlotIndex index) override;

  template <class Visit>
  void each_rule(Visit visit) const;
  /// The one answer to "may it spawn?". `on_rule` is given each rule that blocks.
  template <class OnRule>
  ActiveBlocks blocks_at(Time time, OnRule on_rule) const;
  [[nodiscard]] ActiveBlocks blocks_at(Time time) const;
  [[nodiscard]] std::optional<Time> next_rule_deadline() const;
  [[nodiscard]] double chance_of(SlotIndex index) const;
  [[nodiscard]] bool wave_is_incomplete() const;
  [[nodiscard]] std::optional<Time> next_spawn_of(SlotIndex index,
                                                  const ActiveBlocks& blocks) const;

  void subscribe(Surroundings surroundings);
  void refit_reach();
  void fit_count();
  void expire_waits();
  void update_open();
  void update_loaded(bool loaded);
  void close();
  void end_waits_for_opening();
  void spawn_afresh(SlotIndex index);
  void begin_wait(const rule::Vacancy& vacancy);
  /// Ends its wait, and forgets what rules have noted of it.
  void clear_slot(SlotIndex index);

  LazyValue<Observed> observed_;
  LazyValue<RefusalCounts> refusals_;  ///< since the last spawn
};

}  // namespace populace
