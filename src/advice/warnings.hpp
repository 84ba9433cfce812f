#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <cstdint>
#include <populace/options.hpp>
#include <string>
#include <vector>

#include "src/config/world_sources.hpp"

namespace populace {

/// Tools rely on these names.
enum class WarningCode : std::uint8_t {
  area_blocked,
  area_mostly_blocked,
  points_blocked,
  ignored_field,
  kinds_too_few,
  flag_conflict,
  flag_deadlock,
  never_opens,
  never_spawns,
  never_respawns,
  name_near_miss,
  garrison_too_large,
  too_many_warnings,
  never_closes,
  reset_spans_zones,
  slow_retry,
};
BOOST_DESCRIBE_ENUM(WarningCode, area_blocked, area_mostly_blocked, points_blocked, ignored_field,
                    kinds_too_few, flag_conflict, flag_deadlock, never_opens, never_spawns,
                    never_respawns, name_near_miss, garrison_too_large, too_many_warnings,
                    never_closes, reset_spans_zones, slow_retry)

struct Warning {
  WarningCode code{};
  std::string path{};  ///< as in `populations[3].when`; empty for the whole world
  std::string cause{};
  std::size_t file = 0;  ///< of the sources, in which `path` was written
};

/// What is valid in a valid world, but can hardly be what its author meant. The same world always
/// gives the same warnings, in the order of its lists.
std::vector<Warning> find_warnings(const SpawnerOptions& world, const WorldSources& sources = {});

}  // namespace populace
