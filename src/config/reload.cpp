#include "src/config/reload.hpp"

#include <algorithm>
#include <utility>

#include "messages/json/fields.hpp"
#include "src/config/world_file.hpp"

namespace populace {
namespace {

/// Terrains compare their files' contents by address, so equal contents are made one.
void share_equal_files(TerrainDefinition& next, const TerrainDefinition& running) {
  if (next.mask && running.mask && next.mask->loaded && running.mask->loaded) {
    const auto& [width, height, pixels] = *running.mask->loaded;
    if (next.mask->loaded->width == width && next.mask->loaded->pixels == pixels) {
      next.mask->loaded = running.mask->loaded;
    }
  }
  if (next.loaded_buildings && running.loaded_buildings &&
      *next.loaded_buildings == *running.loaded_buildings) {
    next.loaded_buildings = running.loaded_buildings;
  }
}

}  // namespace

Reload prepare_reload(SpawnerOptions next, const SpawnerOptions& running, bool dry_run) {
  Reload reload{.command = {.populations = std::move(next.populations),
                            .bosses = std::move(next.bosses),
                            .garrisons = std::move(next.garrisons),
                            .dry_run = dry_run,
                            .schedules = std::move(next.schedules),
                            .time_zone = std::move(next.time_zone),
                            .caps = std::move(next.caps),
                            .encounters = std::move(next.encounters)}};
  next.seed = next.seed ? next.seed : running.seed;
  share_equal_files(next.terrain, running.terrain);
  for (std::size_t i = 0; i < std::min(next.zones.size(), running.zones.size()); ++i) {
    if (next.zones[i].terrain && running.zones[i].terrain) {
      share_equal_files(*next.zones[i].terrain, *running.zones[i].terrain);
    }
  }
  boost::mp11::mp_for_each<FieldsOf<SpawnerOptions>>([&](auto field) {
    const bool reloads = std::ranges::count(field_names<ApplyWorld>, field.name) > 0;
    if (!reloads && next.*field.pointer != running.*field.pointer) {
      reload.needs_restart.emplace_back(field.name);
    }
  });
  return reload;
}

Expected<Reload> prepare_reload(const std::filesystem::path& file, const SpawnerOptions& running,
                                bool dry_run) {
  return load_world_file(file).map(
      [&](SpawnerOptions&& next) { return prepare_reload(std::move(next), running, dry_run); });
}

}  // namespace populace
