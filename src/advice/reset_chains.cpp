#include "src/advice/reset_chains.hpp"

#include <fmt/core.h>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "messages/text.hpp"

namespace populace {
namespace {

/// By `reset_on` and a world flag, the zones whose reset clears that flag.
using ClearingZones =
    std::map<std::pair<std::string_view, std::string_view>, std::set<std::string_view>>;

ClearingZones clearing_zones_of(const std::vector<SpawnerDefinition>& spawners) {
  ClearingZones zones;
  for (const auto& spawner : spawners) {
    // An instance's flags are seen only inside it.
    if (spawner.reset_on.empty() || spawner.instance_template || spawner.count == 0) {
      continue;
    }
    for (const auto* flag : {&spawner.cleared_flag, &spawner.down_flag}) {
      zones[{spawner.reset_on, *flag}].insert(spawner.zone);
    }
  }
  return zones;
}

std::optional<std::string> broken_link_of(const SpawnerDefinition& spawner,
                                          const ClearingZones& clearing) {
  for (const auto* flags : {&spawner.when.flags, &spawner.when.any_flags}) {
    for (const auto& flag : *flags) {
      const auto zones = clearing.find({spawner.reset_on, flag});
      if (zones != clearing.end() &&
          (spawner.instance_template || !zones->second.contains(spawner.zone))) {
        return fmt::format(
            "{} also clears {}, but by a spawner in the zone {}; only the resets of one zone and "
            "instance are one step, so this one may spawn before that flag is cleared",
            quote(spawner.reset_on), quote(flag), quote(*zones->second.begin()));
      }
    }
  }
  return std::nullopt;
}

}  // namespace

void review_reset_chains(const std::vector<SpawnerDefinition>& spawners, const FieldPath& path,
                         WarningList& warnings) {
  const auto clearing = clearing_zones_of(spawners);
  for (std::size_t index = 0; index < spawners.size() && !warnings.full(); ++index) {
    if (auto cause = broken_link_of(spawners[index], clearing);
        cause && spawners[index].count > 0) {
      warnings.add(WarningCode::reset_spans_zones, path[index] / "reset_on", *std::move(cause));
    }
  }
}

}  // namespace populace
