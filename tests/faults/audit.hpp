#pragma once

#include "tests/faults/game.hpp"
#include "tests/faults/process.hpp"

namespace populace::test {

/// Once the faults have stopped and all has come to rest, checks the game and populace's own
/// answers against everything that was promised.
void audit(Time now, Process& process, Game& game, const SlotChecker& slots, Promises& promises,
           Findings& findings);

}  // namespace populace::test
