#pragma once

#include <cstdint>

#include "tests/faults/findings.hpp"

namespace populace::test {

/// A promise broken on purpose, to see that the checker notices.
enum class Flaw : std::uint8_t {
  none,
  store_acknowledges_before_it_syncs,
  one_spawner_is_late,
  the_cap_is_one_too_high
};

/// Runs the real actors and a game in rounds: with faults, then without, and then an audit.
Verdict simulate_faults(std::uint64_t seed, Flaw flaw = Flaw::none);

}  // namespace populace::test
