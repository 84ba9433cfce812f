#pragma once

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// `on_close: "keep"`: a closing only stops fresh spawns.
struct KeepOnClose {
  static bool applies(const Blueprint& blueprint) {
    return blueprint.definition.on_close == OnClose::keep;
  }

  static void adjust_blocks(ActiveBlocks& blocks) { blocks.keep_while_closed(); }
};

}  // namespace populace::rule
