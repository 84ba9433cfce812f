#pragma once

#include <string>
#include <utility>

#include "src/rules/spawning/context.hpp"
#include "src/rules/spawning/slot_filter.hpp"

namespace populace::rule {

/// `down_flag`: set when the spawner is cleared, and cleared when it is back.
struct DownFlag {
  static constexpr RuleTag tag{3};
  using State = std::string;  ///< the flag that it has set, which an update may have renamed since
  using SlotState = bool;     ///< its wait ended with no world to say whether the spawner is loaded
  using Index = SlotFilter<DownFlag>;

  static bool is_indexed(const Slot& slot) { return has_state(slot.rule_states, tag); }

  static bool applies(const Blueprint& blueprint) {
    return !blueprint.definition.down_flag.empty();
  }

  static void on_cleared(Context<DownFlag> spawner) {
    spawner.set_state(spawner.definition().down_flag);
    spawner.dispatch(FlagWrite{.flag = spawner.definition().down_flag});
  }

  static void on_spawned(Context<DownFlag> spawner, SlotIndex /*slot*/, Spawned& /*event*/) {
    clear(spawner);
  }

  /// Others must not wait for a spawn that only a player's visit would bring.
  static void on_wait_ended(Context<DownFlag> spawner, SlotIndex slot) {
    if (!spawner.conditions().loaded) {
      clear(spawner);
    } else if (!spawner.attached() && !spawner.state().empty()) {
      spawner.set_slot_state(slot, true);
    }
  }

  static void after_fill(Context<DownFlag> spawner) {
    while (spawner.attached() && spawner.index().members.size() > 0) {
      const auto slot = *spawner.index().members.first();
      spawner.set_slot_state(slot, false);
      on_wait_ended(spawner, slot);
    }
  }
  static bool wakes_while_empty(View<DownFlag> spawner) { return !spawner.state().empty(); }

  static void on_reset(Context<DownFlag> spawner, bool /*clear_flag*/) { clear(spawner); }
  static void on_ending(Context<DownFlag> spawner) { clear(spawner); }

  static void on_redefined(Context<DownFlag> spawner) {
    const auto& flag = spawner.definition().down_flag;
    if (const auto set = spawner.state(); !set.empty() && set != flag) {
      clear(spawner);
      if (!flag.empty()) {
        on_cleared(spawner);
      }
    }
  }

 private:
  static void clear(Context<DownFlag> spawner) {
    if (auto flag = spawner.state(); !flag.empty()) {
      spawner.set_state({});
      spawner.dispatch(FlagWrite{.flag = std::move(flag), .value = false});
    }
  }
};

}  // namespace populace::rule
