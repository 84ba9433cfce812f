#pragma once

#include <fmt/format.h>

#include "src/rules/spawning/context.hpp"
#include "src/rules/spawning/slot_filter.hpp"

namespace populace::rule {

/// `cap`: the spawner orders only what its zone allows it, out of the room under that cap.
struct SharedCap {
  static constexpr RuleTag tag{13};
  using SlotState = bool;  ///< its entity was live when the world restarted, so it had room
  using Index = SlotFilter<SharedCap>;
  static bool is_indexed(const Slot& slot) {
    return slot.remembers() && has_state(slot.rule_states, tag);
  }

  static bool applies(const Blueprint& blueprint) { return !blueprint.definition.cap.empty(); }

  static void subscribe(const SpawnerDefinition& spawner, Subscription& subscription) {
    subscription.cap = spawner.cap;
  }

  static void on_lost(Context<SharedCap> spawner, SlotIndex slot) {
    spawner.set_slot_state(slot, true);
  }
  static void on_spawned(Context<SharedCap> spawner, SlotIndex slot, Spawned& /*event*/) {
    spawner.set_slot_state(slot, false);
  }

  static std::int64_t urgent_orders(View<SharedCap> spawner) {
    return spawner.index().members.size();
  }
  static void choose_restore(View<SharedCap> spawner, SlotIndex& slot) {
    slot = spawner.index().members.first().value_or(slot);
  }

  static void explain(View<SharedCap> spawner, Reasons& reasons) {
    reasons.add_slots(spawner.orders_wanted(), fmt::format("waiting for room under the cap \"{}\"",
                                                           spawner.definition().cap));
  }
  static void adjust_explanation(View<SharedCap> spawner, Explanation& explanation) {
    if (spawner.orders_wanted() > 0) {
      explanation.next_spawn_seconds.reset();
    }
  }
};

}  // namespace populace::rule
