#pragma once

#include <optional>

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// `pause_spawners`: no fresh spawns and, with `despawn`, no entities. It is a hold and not a
/// closing, so that its end is no opening.
struct Paused {
  static constexpr auto block_kind = BlockKind::held;

  static bool applies(const Blueprint& /*blueprint*/) { return false; }
  static bool applies_under(const Controls& controls) { return controls.pause != Pause::none; }

  static std::optional<Block> block(View<Paused> /*spawner*/) { return Block{}; }

  static void explain_block(View<Paused> /*spawner*/, Reasons& reasons) {
    reasons.add("It is paused, until resume_spawners.");
  }

  static void adjust_explanation(View<Paused> /*spawner*/, Explanation& explanation) {
    explanation.open = false;
    explanation.next_spawn_seconds.reset();
  }

  static void pass_time(Context<Paused> spawner) {
    if (spawner.controls().pause == Pause::despawn && spawner.slots().counts().populated > 0) {
      spawner.despawn_all();
    }
  }
};

}  // namespace populace::rule
