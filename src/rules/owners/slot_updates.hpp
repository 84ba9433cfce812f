#pragma once

// What a new definition means for a spawner's slots.

#include <cstdint>
#include <populace/definitions.hpp>
#include <vector>

#include "src/rules/game_clock.hpp"
#include "src/rules/owners/slots.hpp"

namespace populace {

/// The slots to retire so that `count` are left: spent ones first, then the empty ones that would
/// wait longest, then those with the newest entities.
std::vector<SlotIndex> surplus_slots(const Slots& slots, std::int64_t count,
                                     const GameClock& clock);

/// Has each entity hold the same point under its index in `after`, or none if that is gone.
void renumber_points(Slots& slots, const std::vector<SpawnPoint>& before,
                     const std::vector<SpawnPoint>& after);

}  // namespace populace
