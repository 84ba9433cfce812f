#pragma once

#include <fmt/format.h>
#include <optional>

#include "src/rules/spawning/context.hpp"
#include "src/rules/spawning/slot_filter.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `pacing_seconds`: slots whose waits have ended spawn one at a time, at least this far apart.
struct Pacing {
  static constexpr auto block_kind = BlockKind::held;
  static constexpr auto range = bounds::delay;
  static constexpr RuleTag tag{9};
  using State = std::optional<Time>;  ///< of the last paced spawn
  using SlotState = bool;             ///< it has waited, so its next spawn is paced
  using Index = SlotFilter<Pacing>;   ///< the ready slots that are not
  static bool is_indexed(const Slot& slot) {
    return slot.ready() && !has_state(slot.rule_states, tag);
  }

  static bool applies(const Blueprint& blueprint) {
    return blueprint.definition.pacing_seconds > 0;
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check.within(spawner.pacing_seconds, range, path / "pacing_seconds");
  }

  static std::optional<Block> block(View<Pacing> spawner) {
    const auto turn = next_turn(spawner);
    const bool blocks = turn > spawner.now() && spawner.index().members.size() == 0;
    return blocks ? std::optional{Block{.until = turn}} : std::nullopt;
  }

  static void explain_block(View<Pacing> spawner, Reasons& reasons) {
    reasons.add_slots(spawner.slots().ready(),
                      fmt::format("waiting for a turn under pacing_seconds; the next is in {} s",
                                  to_seconds(*next_turn(spawner) - spawner.now())));
  }

  static std::int64_t most_spawns(View<Pacing> spawner) {
    return spawner.index().members.size() + (next_turn(spawner) > spawner.now() ? 0 : 1);
  }

  static void choose_slot(View<Pacing> spawner, SlotIndex& slot) {
    slot = spawner.index().members.first().value_or(slot);
  }

  static void on_wait_ended(Context<Pacing> spawner, SlotIndex slot) {
    spawner.set_slot_state(slot, true);
  }

  static void on_ordering(Context<Pacing> spawner, SlotIndex slot, const Body& /*body*/) {
    if (hurry(spawner, slot)) {
      spawner.set_state(spawner.now());
    }
  }

  static bool hurry(Context<Pacing> spawner, SlotIndex slot) {
    const bool paced = spawner.slot_state(slot);
    spawner.set_slot_state(slot, false);
    return paced;
  }

 private:
  static std::optional<Time> next_turn(View<Pacing> spawner) {
    const auto last = spawner.state();
    return last ? std::optional{*last + to_delay(spawner.definition().pacing_seconds)} : last;
  }
};

}  // namespace populace::rule
