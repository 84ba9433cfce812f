#pragma once

#include <populace/definitions.hpp>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "src/web/views.hpp"

namespace populace {

/// What the page draws of a definition.
struct DisplayInfo {
  AreaView area{};
  std::vector<KindLabel> kinds{};
  std::vector<Lair> lairs{};
};

DisplayInfo display_info_of(const SpawnerDefinition& spawner);
DisplayInfo display_info_of(const BossDefinition& boss);

/// The name and the place that it was defined in; the id only for want of a name, since applying a
/// world file returns no ids.
using DisplayKey = std::variant<SpawnerId, std::tuple<std::string, std::string, InstanceId>>;

DisplayKey display_key(const SpawnerDefinition& spawner, SpawnerId id);
DisplayKey display_key(const BossDefinition& boss);
DisplayKey display_key(const SpawnerInfo& listed);

}  // namespace populace
