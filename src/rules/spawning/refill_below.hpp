#pragma once

#include <fmt/format.h>
#include <optional>

#include "src/rules/spawning/context.hpp"
#include "src/rules/spawning/slot_filter.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `refill_below`: emptied slots wait together, from the removal that leaves fewer than so many.
struct RefillBelow {
  static constexpr auto range = bounds::count_from_one;
  static constexpr RuleTag tag{7};
  struct State {
    std::optional<SlotIndex> leader{};  ///< the slot that began the shared wait
    bool holds_slots = false;           ///< slots wait for the refill, also after an update

    bool operator==(const State&) const = default;
    BOOST_DESCRIBE_CLASS(State, (), (leader, holds_slots), (), ())
  };
  using Index = SlotFilter<RefillBelow>;
  static bool is_indexed(const Slot& slot) { return slot.hold == Hold::until_refill; }

  static bool applies(const Blueprint& blueprint) {
    return blueprint.definition.refill_below.has_value();
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    const auto below = spawner.refill_below;
    if (below && check.within(*below, range, path / "refill_below") && *below > spawner.count) {
      check.fail(path / "refill_below",
                 fmt::format("must be at most count ({}), but is {}", spawner.count, *below));
    }
  }

  static void adjust_wait(Context<RefillBelow> spawner, const Vacancy& vacancy, Wait& wait) {
    if (!vacancy.had_entity()) {
      stop_leading(spawner, vacancy.slot);
      return;
    }
    // What is spent stays so, whatever the others wait for.
    const bool joins = wait.hold != Hold::spent;
    if (const auto running = running_wait(spawner, vacancy.since)) {
      wait = joins ? *running : wait;
    } else if (has_enough(spawner)) {
      wait = joins ? Wait{.hold = Hold::until_refill} : wait;
      spawner.set_state({.holds_slots = true});
    } else {
      share(spawner, wait);
      spawner.set_state({.leader = vacancy.slot});
    }
  }

  /// A closing, a forgetting or an update may leave too few without any removal.
  static void before_fill(Context<RefillBelow> spawner) {
    if (spawner.index().members.size() > 0 && !has_enough(spawner)) {
      share(spawner, {});
      spawner.set_state({});
    }
  }

  static void on_redefined(Context<RefillBelow> spawner) {
    if (!applies(spawner.blueprint())) {
      spawner.end_holds(Hold::until_refill);
    }
  }

  static void on_ordering(Context<RefillBelow> spawner, SlotIndex slot, const Body& /*body*/) {
    stop_leading(spawner, slot);
  }

 private:
  static bool has_enough(View<RefillBelow> spawner) {
    return spawner.slots().counts().populated >= *spawner.definition().refill_below;
  }

  static std::optional<Wait> running_wait(View<RefillBelow> spawner, Time time) {
    const auto leader = spawner.state().leader;
    if (!leader || !spawner.slots().has(*leader)) {
      return std::nullopt;
    }
    const auto slot = spawner.slots()[*leader];
    const bool runs = slot.due > time || slot.game_due || slot.hold == Hold::until_opening;
    return runs ? std::optional{Wait{slot.due, slot.game_due, slot.hold}} : std::nullopt;
  }

  /// Gives the wait to every slot that was held for it.
  static void share(Context<RefillBelow> spawner, Wait wait) {
    while (const auto index = spawner.index().members.first()) {
      spawner.change_slot(*index, [&](Slot& slot) {
        wait.not_before = slot.not_before;
        slot.begin(wait);
      });
    }
  }

  /// The slot's next wait is its own.
  static void stop_leading(Context<RefillBelow> spawner, SlotIndex slot) {
    if (const auto state = spawner.state(); state.leader == slot) {
      spawner.set_state({.holds_slots = state.holds_slots});
    }
  }
};

}  // namespace populace::rule
