#pragma once

#include <cstdint>
#include <optional>
#include <populace/commands/queries.hpp>

#include "src/rules/owners/explanation.hpp"
#include "src/rules/owners/ruled_owner.hpp"

namespace populace {

/// Keeps `count` entities alive while no rule blocks it, each slot on a timer of its own. It names
/// no rule: all that a field of the definition does is in `src/rules/spawning`.
///
/// While it is unloaded it asks for no wake-up, and works out what it missed at its next input.
class Spawner : public RuledOwner {
 public:
  Spawner(OwnerSetup setup, StoredOwner stored, std::optional<Attachment> attachment,
          Surroundings surroundings);

  void redefine(BlueprintPtr next, Surroundings surroundings);
  /// Ends every wait. Answers how many slots that has freed.
  std::int64_t end_waits();
  /// Its instance is kept: it unloads, and does nothing more until it is started from its rows.
  void suspend();
  [[nodiscard]] bool suspended() const { return suspended_; }
  /// Treats the game time since the service went down as one jump.
  void wake_from_downtime(Time now);

  [[nodiscard]] Explanation explain() const;

 private:
  void pass_time() override;
  void fill() override;
  std::optional<Time> next_deadline() override;
  [[nodiscard]] std::int64_t backlog() const override;
  void on_spawned(SlotIndex index, const Body& body, Spawned& event) override;
  void on_vacated(const Vacancy& vacancy) override;

  [[nodiscard]] double chance_of(SlotIndex index) const;
  [[nodiscard]] std::optional<Time> next_opening() const;
  [[nodiscard]] std::optional<Time> next_spawn_of(SlotIndex index,
                                                  const ActiveBlocks& blocks) const;

  void fit_count();
  void expire_waits();
  void update_open();
  void update_loaded(bool loaded, DespawnReason reason);
  void spawn_afresh();

  bool suspended_ = false;
  LazyValue<RefusalCounts> refusals_;  ///< since the last spawn
};

}  // namespace populace
