#pragma once

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// Tells the other rules when a defeat has left the spawner with no entity, and none still to come
/// in the same wave.
struct Clearing {
  static constexpr RuleTag tag{1};
  using State = bool;  ///< a defeat left it with no entity, but the wave was incomplete

  static bool applies(const Blueprint& blueprint) {
    return !blueprint.definition.cleared_flag.empty() || !blueprint.definition.down_flag.empty();
  }

  static void on_vacancy(Context<Clearing> spawner, const Vacancy& vacancy) {
    using enum Vacancy::Cause;
    if (vacancy.cause == defeat || vacancy.cause == other_removal) {
      spawner.set_state(vacancy.cause == defeat && spawner.slots().counts().populated == 0);
      note_if_cleared(spawner);
    }
  }

  /// The rest of the wave may have lost its rolls, or have been taken off the count.
  static void after_fill(Context<Clearing> spawner) {
    if (spawner.attached() && spawner.conditions().open && spawner.conditions().loaded) {
      note_if_cleared(spawner);
    }
  }

  static void on_spawned(Context<Clearing> spawner, SlotIndex /*slot*/, Spawned& /*event*/) {
    spawner.set_state(false);
  }
  static void on_closed(Context<Clearing> spawner) { spawner.set_state(false); }

 private:
  static void note_if_cleared(Context<Clearing> spawner) {
    if (spawner.state() && spawner.slots().counts().populated == 0 &&
        !spawner.wave_is_incomplete()) {
      spawner.set_state(false);
      spawner.note_cleared();
    }
  }
};

}  // namespace populace::rule
