#include "src/import/tibia/import.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <populace/limits.hpp>
#include <set>

#include "src/config/read_file.hpp"
#include "src/import/merged_kinds.hpp"
#include "src/import/source_files.hpp"
#include "src/import/stable_names.hpp"
#include "src/import/tibia/set_shares.hpp"
#include "src/import/tibia/spawn_file.hpp"

namespace populace::tibia {
namespace {

constexpr std::int64_t usual_spawntime = 60;
constexpr std::int64_t shortest_spawntime = 10;  ///< that The Forgotten Server loads
constexpr std::int64_t longest_spawntime = 86'400;

double respawn_seconds_of(const SpawnSlot& slot, ImportReport& notes) {
  if (slot.spawntime <= 0) {
    notes.count("spawntimes that are missing or below 1 made 60 seconds", slot.where);
    return usual_spawntime;
  }
  if (slot.server == Server::canary && slot.spawntime > longest_spawntime) {
    notes.count("spawntimes cut to one day, as in Canary", slot.where);
    return longest_spawntime;
  }
  if (slot.server == Server::forgotten &&
      (slot.spawntime < shortest_spawntime || slot.spawntime > longest_spawntime)) {
    notes.count("monsters kept that the server drops, as their spawntime is not 10 to 86400",
                slot.where);
  }
  return std::min(static_cast<double>(slot.spawntime), limits::delay_seconds);
}

/// Degrees clockwise from north.
double facing_of(const SpawnSlot& slot, ImportReport& notes) {
  if (slot.is_set && slot.direction != 0) {
    notes.count("directions of sets made north, as on the server", slot.where);
    return 0;
  }
  if (slot.direction < 0 || slot.direction > 3) {
    notes.count("directions other than 0 to 3 made north", slot.where);
    return 0;
  }
  return 90.0 * static_cast<double>(slot.direction);
}

void set_kinds(SpawnerDefinition& spawner, const SpawnSlot& slot) {
  auto kinds = merge_kinds(slot.is_set ? chances_to_shares(slot.creatures) : slot.creatures);
  if (kinds.size() == 1) {
    spawner.kind = kinds.front().kind;
    return;
  }
  for (auto& kind : kinds) {
    kind.weight = std::round(kind.weight * 1000) / 1000;
  }
  // A spawner needs one weight above 0.
  if (std::ranges::all_of(kinds, [](const auto& kind) { return kind.weight == 0; })) {
    kinds.front().weight = 1;
  }
  spawner.kinds = std::move(kinds);
}

Payload appearance_of(const SpawnSlot& slot) {
  nlohmann::json look;
  if (slot.npc) {
    look["npc"] = true;
  }
  if (slot.radius && (slot.npc || slot.server == Server::tvp)) {
    look["wander_radius"] = *slot.radius;
  }
  return look;
}

/// A tile for each monster, as far as the radius allows.
std::vector<SpawnPoint> tiles_nearest_centre(const SpawnSlot& slot) {
  constexpr std::int64_t farthest = 4;
  const auto reach = std::min(slot.radius.value_or(farthest), farthest);
  std::set<std::array<std::int64_t, 3>> by_distance;
  for (auto y = -reach; y <= reach; ++y) {
    for (auto x = -reach; x <= reach; ++x) {
      by_distance.insert({x * x + y * y, y, x});
    }
  }
  std::vector<SpawnPoint> tiles;
  for (const auto& [distance, y, x] : by_distance) {
    if (std::ssize(tiles) < slot.amount) {
      tiles.push_back(
          {.x = static_cast<double>(slot.tile.x + x), .z = static_cast<double>(slot.tile.y + y)});
    }
  }
  return tiles;
}

/// TVP has one timer for a spawn. It runs from half the spawntime to all of it, and adds a monster.
void apply_tvp_rules(SpawnerDefinition& spawner, const SpawnSlot& slot, ImportReport& notes) {
  spawner.count = slot.amount;
  spawner.respawn_jitter_seconds = spawner.respawn_seconds /= 2;
  if (slot.amount > 1) {
    spawner.pacing_seconds = spawner.respawn_seconds + spawner.respawn_jitter_seconds / 2;
    spawner.points = tiles_nearest_centre(slot);
    spawner.x = spawner.z = 0;
    notes.count("tvpspawns put on the tiles nearest their centre, and refilled at the mean delay",
                slot.where);
  }
}

std::string name_of(const SpawnSlot& slot, std::string_view zone, StableNames& names) {
  auto details = fmt::format("{},{},{}", slot.spawntime, slot.direction,
                             slot.npc ? slot.radius.value_or(-1) : -2);
  for (const auto& creature : slot.creatures) {
    details += fmt::format(",{}:{}", creature.kind, creature.weight);
  }
  return names.take(
      fmt::format("{}/{}@{},{}", zone, slot.creatures.front().kind, slot.tile.x, slot.tile.y),
      details);
}

SpawnerDefinition spawner_of(const SpawnSlot& slot, StableNames& names, ImportReport& notes) {
  SpawnerDefinition spawner{.zone = fmt::format("floor-{}", slot.tile.floor),
                            .x = static_cast<double>(slot.tile.x),
                            .z = static_cast<double>(slot.tile.y),
                            .facing = facing_of(slot, notes)};
  spawner.name = name_of(slot, spawner.zone, names);
  set_kinds(spawner, slot);
  spawner.appearance = appearance_of(slot);
  if (!slot.npc) {
    notes.count("monsters whose spawntime counts from their death, whoever is in view", slot.where);
  }
  if (slot.npc && slot.server != Server::canary) {
    spawner.respawn = RespawnAt::never;
    return spawner;
  }
  spawner.respawn_seconds = respawn_seconds_of(slot, notes);
  if (slot.server == Server::tvp) {
    apply_tvp_rules(spawner, slot, notes);
  }
  return spawner;
}

}  // namespace

Expected<ImportedWorld> import_world(const std::vector<std::filesystem::path>& paths) {
  const auto files = list_source_files(paths, {".xml"});
  if (!files) {
    return tl::unexpected{files.error()};
  }
  ImportedWorld world{.sources = *files};
  SourceErrors errors;
  StableNames names;
  bool found_spawns = false;
  for (const auto& file : *files) {
    const auto slots = read_spawn_file(file, errors, world.report);
    found_spawns = found_spawns || slots;
    if (slots && errors.empty()) {
      for (const auto& slot : *slots) {
        world.options.populations.push_back(spawner_of(slot, names, world.report));
      }
    }
  }
  if (errors.empty() && !found_spawns) {
    for (const auto& file : *files) {
      errors.add(file_label(file),
                 "is no spawn file: its root must be <spawns>, <monsters> or <npcs>");
    }
  }
  if (!errors.empty()) {
    return tl::unexpected{errors.error()};
  }
  return world;
}

}  // namespace populace::tibia
