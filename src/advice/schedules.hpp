#pragma once

#include <populace/definitions.hpp>
#include <string>

#include "src/advice/warning_list.hpp"

namespace populace {

/// Warns of a schedule that never sets or never clears its flag, and of its fields that do nothing.
/// Today's date plays no part.
void review_schedule(const ScheduleDefinition& schedule, const std::string& time_zone,
                     const FieldPath& path, WarningList& warnings);

}  // namespace populace
