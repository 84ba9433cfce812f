#pragma once

#include <populace/world_protocol.hpp>

#include "actors/runtime/log.hpp"

namespace populace {

/// Drops what is out of range from a notice, and logs it. False if all of it is to be ignored.
bool sanitize(Notice& notice, const Log& log);

}  // namespace populace
