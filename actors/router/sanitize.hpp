#pragma once

#include <populace/world_protocol.hpp>
#include <vector>

#include "actors/runtime/log.hpp"

namespace populace {

/// Drops what is out of range from a notice, and logs it. False if all of it is to be ignored.
bool sanitize(Notice& notice, const Log& log);
/// Erases those that are to be ignored.
void sanitize(std::vector<Notice>& notices, const Log& log);

}  // namespace populace
