#pragma once

#include <cctz/time_zone.h>
#include <string>
#include <tl/expected.hpp>

namespace populace {

bool has_time_zone_database();

/// The zone of an IANA name, from the system's database, or why there is none. "UTC" needs no file.
tl::expected<cctz::time_zone, std::string> find_time_zone(const std::string& name);

}  // namespace populace
