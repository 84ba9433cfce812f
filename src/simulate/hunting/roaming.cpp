#include "src/simulate/hunting/roaming.hpp"

#include <algorithm>
#include <populace/limits.hpp>
#include <utility>

#include "src/simulate/declarations.hpp"

namespace populace {
namespace {

bool can_spawn(const SpawnerDefinition& spawner, const Quarry& quarry) {
  const auto is_wanted = [&](const std::string& kind) { return quarry.has_kind(kind); };
  return spawner.count > 0 && (!quarry.tag || std::ranges::count(spawner.tags, *quarry.tag) > 0) &&
         std::ranges::any_of(declared_kinds(spawner), is_wanted);
}

}  // namespace

std::optional<Pose> Roaming::next_stop(const Quarry& quarry, const Pose& here, Random& random) {
  const auto& areas = areas_of(quarry);
  const auto is_here = [&](const RoamArea& some) {
    return some.wander == 0 && some.area.bounds() == Box::at(here.ground()) && some.y == here.y;
  };
  if (std::ranges::all_of(areas, is_here)) {
    return std::nullopt;
  }
  const auto& chosen = areas[random.below(areas.size())];
  const auto stop =
      chosen.wander > 0 ? random.in_disc(here.ground(), chosen.wander) : chosen.area.sample(random);
  const auto in_bounds = [](double value) {
    return std::clamp(value, -limits::coordinate, limits::coordinate);
  };
  return Pose{.x = in_bounds(stop.x), .z = in_bounds(stop.z), .y = chosen.y};
}

void Roaming::forget() {
  listed_.reset();
  areas_.clear();
}

/// One listing serves all zones, since each costs as much as the world has entities.
std::vector<SpawnerId> Roaming::spawners_in(const InstanceRef& place) {
  if (!listed_) {
    listed_ = SpawnerIds{};
    deployment_.for_each_spawner([this](const SpawnerInfo& info) {
      if (info.type == OwnerType::spawner) {
        listed_->by_place[{.zone = info.zone, .instance = info.instance}].push_back(info.spawner);
      } else if (info.type == OwnerType::instance_template) {
        listed_->templates_by_zone[info.zone].push_back(info.spawner);
      }
    });
  }
  auto spawners = listed_->by_place[place];
  if (place.instance != InstanceId{}) {
    const auto& templates = listed_->templates_by_zone[place.zone];
    spawners.insert(spawners.end(), templates.begin(), templates.end());
  }
  return spawners;
}

const std::vector<Roaming::RoamArea>& Roaming::areas_of(const Quarry& quarry) {
  const auto [entry, is_new] = areas_.try_emplace(quarry);
  if (!is_new) {
    return entry->second;
  }
  for (const auto spawner : spawners_in(quarry.place)) {
    const auto outcome = deployment_.ask(GetSpawner{.spawner = spawner});
    const auto* details = std::get_if<SpawnerDetails>(&outcome);
    if (details != nullptr && can_spawn(details->definition, quarry)) {
      entry->second.push_back(area_of(details->definition));
    }
  }
  return entry->second;
}

Roaming::RoamArea Roaming::area_of(const SpawnerDefinition& spawner) {
  const auto& ring = spawner.around_players;
  const bool is_everywhere = ring && spawner.radius == 0 && spawner.polygon.empty();
  const auto drop =
      is_everywhere
          ? ring->drop_distance.value_or(ring->max_distance * AroundPlayers::default_margin)
          : 0;
  return {.area = Area{spawner}, .y = spawner.y, .wander = 2 * drop};
}

}  // namespace populace
