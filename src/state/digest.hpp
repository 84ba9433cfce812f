#pragma once

#include <cstdint>
#include <populace/commands/operations.hpp>
#include <populace/options.hpp>

namespace populace {

/// Tells whether two nodes have read the same world, however their files are laid out.
enum class Digest : std::uint64_t {};

Digest digest_of(const ApplyWorld& lists);
Digest digest_of(const SpawnerOptions& options);

}  // namespace populace
