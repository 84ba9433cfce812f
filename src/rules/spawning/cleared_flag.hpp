#pragma once

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// `cleared_flag`: set when the spawner is cleared. Only a reset that asks for it clears the flag.
struct ClearedFlag {
  static bool applies(const Blueprint& blueprint) {
    return !blueprint.definition.cleared_flag.empty();
  }

  static void on_cleared(Context<ClearedFlag> spawner) {
    spawner.dispatch(FlagWrite{.flag = spawner.definition().cleared_flag});
  }

  static void on_reset(Context<ClearedFlag> spawner, bool clear_flag) {
    if (clear_flag) {
      spawner.dispatch(FlagWrite{.flag = spawner.definition().cleared_flag, .value = false});
    }
  }
};

}  // namespace populace::rule
