#pragma once

#include <populace/definitions.hpp>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "src/web/views.hpp"

namespace populace {

/// What the page draws of a definition.
struct Sketch {
  AreaView area{};
  std::vector<KindLabel> kinds{};
  std::vector<Lair> lairs{};
};

Sketch sketch_of(const SpawnerDefinition& spawner);
Sketch sketch_of(const BossDefinition& boss);

/// The name and the place that it was defined in; the id only for want of a name, since applying a
/// world file returns no ids.
using SketchKey = std::variant<SpawnerId, std::tuple<std::string, std::string, InstanceId>>;

SketchKey sketch_key(const SpawnerDefinition& spawner, SpawnerId id);
SketchKey sketch_key(const BossDefinition& boss);
SketchKey sketch_key(const SpawnerInfo& listed);

}  // namespace populace
