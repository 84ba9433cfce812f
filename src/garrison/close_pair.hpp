#pragma once

#include <populace/geometry.hpp>
#include <span>

namespace populace {

/// Whether a point of `one` is within `distance` of a point of `other`, inclusive. It does not try
/// all pairs, so two dense clumps just out of each other's reach are no trouble.
bool has_close_pair(std::span<const Vec2> one, std::span<const Vec2> other, double distance);

}  // namespace populace
