#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <populace/definitions.hpp>
#include <string>
#include <vector>

#include "src/import/azerothcore/database.hpp"
#include "src/import/report.hpp"

namespace populace::azerothcore {

struct HolidayDates {
  std::string where{};  ///< FILE:LINE
  std::vector<std::string> dates{};
};

/// By "HOLIDAY", or by "HOLIDAY/STAGE" for one stage of it.
using Holidays = std::map<std::string, HolidayDates>;

Holidays read_holidays(const std::filesystem::path& file, SourceErrors& errors);

/// As in "event-12".
std::string event_flag(std::int64_t event);

/// One for each event that the clock runs.
std::vector<ScheduleDefinition> schedules_of(const Database& database, const Holidays& holidays,
                                             SourceErrors& errors, ImportReport& notes);

}  // namespace populace::azerothcore
