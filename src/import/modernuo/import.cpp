#include "src/import/modernuo/import.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <map>
#include <nlohmann/json.hpp>
#include <populace/limits.hpp>
#include <tuple>

#include "src/config/read_file.hpp"
#include "src/import/merged_kinds.hpp"
#include "src/import/modernuo/spawn_area.hpp"
#include "src/import/source_files.hpp"
#include "src/import/stable_names.hpp"

namespace populace::modernuo {
namespace {

/// How far beyond its trigger range a spawner unloads, so that nobody sees its creatures vanish.
constexpr double sight_range = 24;

/// Whether each is replaced by a later one with its guid, or of its type on its tile.
std::vector<bool> find_replaced(const std::vector<SpawnerRecord>& records) {
  std::vector<bool> replaced(records.size());
  std::map<std::string_view, std::size_t> by_guid;
  std::map<std::tuple<SpawnerType, std::string_view, std::int64_t, std::int64_t>, std::size_t>
      by_tile;
  for (std::size_t index = 0; index < records.size(); ++index) {
    const auto take_over = [&](auto entry) {
      if (!entry.second) {
        replaced[std::exchange(entry.first->second, index)] = true;
      }
    };
    const auto& record = records[index];
    take_over(by_tile.try_emplace({record.type, record.map, record.location.x, record.location.y},
                                  index));
    if (!record.guid.empty()) {
      take_over(by_guid.try_emplace(record.guid, index));
    }
  }
  return replaced;
}

/// What the game needs to make a creature behave as it would in ModernUO.
nlohmann::json appearance_of(const SpawnerRecord& record) {
  const auto [x, y, z] = record.location;
  nlohmann::json look{{"home", {x, y, z}}};
  const auto home_range = record.bounds ? std::max(record.bounds->width, record.bounds->height) / 2
                                        : record.home_range.value_or(usual_home_range);
  if (record.walking_range > 0 || record.type != SpawnerType::region) {
    look["walking_range"] = record.walking_range > 0 ? record.walking_range : home_range;
  }
  if (record.team != 0) {
    look["team"] = record.team;
  }
  if (!record.name.empty()) {
    look["spawner"] = record.name;
  }
  return look;
}

/// A kind's appearance stands in for the spawner's, so it repeats that.
Payload appearance_of(const Entry& entry, const SpawnerRecord& record) {
  if (entry.properties.empty() && entry.parameters.empty()) {
    return {};
  }
  auto look = appearance_of(record);
  if (!entry.properties.empty()) {
    look["properties"] = entry.properties;
  }
  if (!entry.parameters.empty()) {
    look["parameters"] = entry.parameters;
  }
  return look;
}

std::vector<WeightedKind> kinds_of(const SpawnerRecord& record, ImportReport& notes) {
  std::vector<WeightedKind> kinds;
  std::map<std::string_view, Payload> first_looks;
  for (const auto& entry : record.entries) {
    if (entry.name.empty() || entry.probability <= 0) {
      notes.count("entries with no name or no probability skipped", record.where);
      continue;
    }
    const auto look = appearance_of(entry, record);
    if (const auto [first, fresh] = first_looks.try_emplace(entry.name, look); !fresh) {
      notes.count(first->second == look
                      ? "entries merged with an earlier one of their name"
                      : "warning: entries merged with one of their name, and given its properties",
                  record.where);
    }
    kinds.push_back({.kind = entry.name,
                     .weight = static_cast<double>(entry.probability),
                     .max = std::min(entry.max_count, limits::count),
                     .appearance = look});
  }
  return merge_kinds(kinds);
}

std::int64_t count_of(const SpawnerRecord& record, const std::vector<WeightedKind>& kinds,
                      ImportReport& notes) {
  std::int64_t room = 0;
  for (const auto& kind : kinds) {
    room += *kind.max;
  }
  if (room < record.count) {
    notes.count("counts lowered to what their entries allow", record.where);
  }
  return std::min(room, record.count);
}

void set_delays(SpawnerDefinition& spawner, const SpawnerRecord& record, ImportReport& notes) {
  const auto [least, most] = std::minmax(record.min_delay, record.max_delay);
  // A `respawn_seconds` of 0 would mean the world's default.
  spawner.respawn_seconds = to_seconds(std::max(least, Duration{1}));
  spawner.respawn_jitter_seconds = to_seconds(most - least);
  if (record.min_delay > record.max_delay) {
    notes.count("minDelays above their maxDelay swapped with it", record.where);
  }
  if (spawner.count <= 1) {
    return;
  }
  // ModernUO's one timer adds a creature each time that it runs out.
  spawner.pacing_seconds = to_seconds((least + most) / 2);
  if (least < most) {
    notes.count("spawners that add one creature in each mean delay, in place of a random one",
                record.where);
  }
}

SpawnerDefinition spawner_of(const SpawnerRecord& record, StableNames& names, ImportReport& notes) {
  SpawnerDefinition spawner{.zone = record.map,
                            .y = static_cast<double>(record.location.z),
                            .kinds = kinds_of(record, notes),
                            .appearance = appearance_of(record)};
  // No two are left with the same type and tile.
  spawner.name = names.take(
      fmt::format("{}/{}@{},{}", record.map, spawner.kinds.empty() ? "" : spawner.kinds[0].kind,
                  record.location.x, record.location.y),
      std::to_string(static_cast<int>(record.type)));
  spawner.count = count_of(record, spawner.kinds, notes);
  set_delays(spawner, record, notes);
  if (record.type == SpawnerType::proximity) {
    const auto load = static_cast<double>(std::max<std::int64_t>(record.trigger_range, 0));
    spawner.proximity = PlayerWithin{.load = load, .unload = load + sight_range};
    notes.count("ProximitySpawners that fill at once, and only while a player is near",
                record.where);
  }
  return spawner;
}

/// In the order in which later spawners replace earlier ones.
Expected<std::vector<std::filesystem::path>> list_spawner_files(const Sources& sources) {
  auto files = list_source_files(sources.spawners, {".json"});
  if (files) {
    std::erase_if(*files, [&](const auto& file) {
      return sources.regions && file_identity(file) == file_identity(*sources.regions);
    });
  }
  return files;
}

}  // namespace

Expected<ImportedWorld> import_world(const Sources& sources) {
  const auto files = list_spawner_files(sources);
  if (!files) {
    return tl::unexpected{files.error()};
  }
  ImportedWorld world{.sources = *files};
  SourceErrors errors;
  std::optional<Regions> regions;
  if (sources.regions) {
    regions = read_regions(*sources.regions, errors);
    world.sources.push_back(*sources.regions);
  }
  std::vector<SpawnerRecord> records;
  for (const auto& file : *files) {
    std::ranges::move(read_spawner_file(file, errors, world.report), std::back_inserter(records));
  }
  if (!errors.empty()) {
    return tl::unexpected{errors.error()};
  }

  const auto replaced = find_replaced(records);
  StableNames names;
  for (std::size_t index = 0; index < records.size(); ++index) {
    const auto& record = records[index];
    if (replaced[index]) {
      world.report.count("spawners replaced by a later one with their place or guid", record.where);
    } else {
      auto& spawner =
          world.options.populations.emplace_back(spawner_of(record, names, world.report));
      set_spawn_area(spawner, record, regions, world.report);
    }
  }
  return world;
}

}  // namespace populace::modernuo
