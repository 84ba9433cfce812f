#pragma once

#include <optional>
#include <populace/definitions.hpp>
#include <string>
#include <variant>
#include <vector>

#include "src/web/views.hpp"

namespace populace {

struct Plan;

/// What the page shows of a definition.
struct DisplayInfo {
  std::string definition{};  ///< as JSON, without the fields that have their defaults
  std::optional<AreaView> area{};
  std::vector<KindLabel> kinds{};
  std::optional<std::string> cap{};
  bool leaves_slots_empty = false;  ///< on purpose, by a rule that is no wait
  bool paused = false;
  bool enabled = true;
  std::vector<Lair> lairs{};
  std::vector<DisplayInfo> waves{};
};

DisplayInfo display_info_of(const SpawnerDefinition& spawner);
DisplayInfo display_info_of(const Plan& set);
DisplayInfo display_info_of(const BossDefinition& boss);
DisplayInfo display_info_of(const EncounterDefinition& encounter);

/// The name of a boss or an encounter, since applying a world file returns no ids; else the id.
using DisplayKey = std::variant<SpawnerId, std::string>;

DisplayKey display_key(const SpawnerInfo& listed);

}  // namespace populace
