#include "src/rules/schedules/time_zones.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fmt/core.h>
#include <string_view>
#include <vector>

#include "messages/text.hpp"

namespace populace {
namespace {

/// Where cctz looks.
std::filesystem::path zone_database() {
  const char* const chosen = std::getenv("TZDIR");
  return chosen && *chosen != '\0' ? chosen : "/usr/share/zoneinfo";
}

/// Each part of an IANA name begins with a capital. The database's other files, such as
/// `localtime`, do not.
std::vector<std::string> list_zone_names(const std::filesystem::path& database) {
  std::vector<std::string> names;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry{database, error}, end;
       !error && entry != end; entry.increment(error)) {
    const char initial = entry->path().filename().string().front();
    if (initial < 'A' || initial > 'Z') {
      entry.disable_recursion_pending();
    } else if (std::error_code unreadable; entry->is_regular_file(unreadable)) {
      names.push_back(entry->path().lexically_relative(database).generic_string());
    }
  }
  std::ranges::sort(names);
  return names;
}

const std::vector<std::string>& zone_names() {
  static const auto names = list_zone_names(zone_database());
  return names;
}

/// People often give only the city.
std::string hint_for_zone(const std::string& given, const std::vector<std::string>& names) {
  const auto city = std::ranges::find_if(
      names, [suffix = "/" + given](const std::string& name) { return name.ends_with(suffix); });
  if (city != names.end()) {
    return fmt::format("; did you mean {}?", quote(*city));
  }
  const auto hint = did_you_mean(given, std::vector<std::string_view>{names.begin(), names.end()});
  return hint.empty() ? R"(, such as "Europe/Berlin")" : hint;
}

}  // namespace

bool has_time_zone_database() { return !zone_names().empty(); }

tl::expected<cctz::time_zone, std::string> find_time_zone(const std::string& name) {
  if (name == "UTC") {
    return cctz::utc_time_zone();
  }
  // cctz would open any path, and remembers every name that it is asked for.
  const auto& names = zone_names();
  if (names.empty()) {
    return tl::unexpected{fmt::format(
        "{} cannot be looked up, as there is no time-zone database in {}; install tzdata",
        quote(name), quote(zone_database().string()))};
  }
  if (!std::ranges::binary_search(names, name)) {
    return tl::unexpected{
        fmt::format("{} is not an IANA time zone{}", quote(name), hint_for_zone(name, names))};
  }
  cctz::time_zone zone;
  if (!cctz::load_time_zone(name, &zone)) {
    return tl::unexpected{fmt::format("{} cannot be read from the time-zone database in {}",
                                      quote(name), quote(zone_database().string()))};
  }
  return zone;
}

}  // namespace populace
