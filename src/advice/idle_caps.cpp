#include "src/advice/idle_caps.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <map>
#include <string_view>
#include <tuple>

namespace populace {

void review_caps(const SpawnerOptions& world, WarningList& warnings) {
  // A zone and its instances each have the whole of a cap.
  std::map<std::tuple<std::string_view, std::string_view, bool>, std::int64_t> slots;
  std::map<std::string_view, std::int64_t> most_slots;
  for (const auto& spawner : world.populations) {
    if (!spawner.cap.empty()) {
      auto& here = slots[{spawner.cap, spawner.zone, spawner.instance_template}];
      here += spawner.count;
      most_slots[spawner.cap] = std::max(most_slots[spawner.cap], here);
    }
  }
  const FieldPath path{"caps"};
  for (const auto& [name, max] : world.caps) {
    if (const auto most = most_slots.find(name); most == most_slots.end()) {
      warnings.add(WarningCode::ignored_field, path / name, "is the cap of no spawner");
    } else if (most->second > 0 && most->second <= max) {
      warnings.add(WarningCode::ignored_field, path / name,
                   fmt::format("holds nothing back, as the counts of its spawners add up to at "
                               "most {} in any one zone",
                               most->second));
    }
  }
}

}  // namespace populace
