#pragma once

#include <cstdint>

#include "tests/faults/findings.hpp"

namespace populace::test {

enum class Disk : std::uint8_t { durable, acknowledges_before_it_syncs };

/// Puts the real actors and a game through storms of faults, each followed by a calm and an audit.
Verdict simulate_faults(std::uint64_t seed, Disk disk = Disk::durable);

}  // namespace populace::test
