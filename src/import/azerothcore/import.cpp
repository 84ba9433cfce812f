#include "src/import/azerothcore/import.hpp"

#include <fmt/core.h>
#include <memory>

#include "messages/json/write.hpp"
#include "src/config/read_file.hpp"
#include "src/import/azerothcore/dump_reader.hpp"
#include "src/import/azerothcore/events.hpp"
#include "src/import/azerothcore/links.hpp"
#include "src/import/azerothcore/pool_spawners.hpp"
#include "src/import/azerothcore/pruning.hpp"
#include "src/import/azerothcore/spots.hpp"
#include "src/import/source_files.hpp"
#include "src/rules/schedules/time_zones.hpp"

namespace populace::azerothcore {
namespace {

SpawnerDefinition single_spawner(Spot spot, const std::set<std::uint32_t>& dungeons) {
  auto spawner = spawner_for(spot.presence, dungeons);
  spawner.name = spot.spawns.front().name();
  spawner.x = spot.pose.x;
  spawner.z = spot.pose.z;
  spawner.y = spot.pose.y;
  spawner.facing = spot.pose.facing;
  spawner.appearance = spot.kinds.front().appearance;
  spawner.respawn_seconds = spot.delay_seconds;
  if (spot.kinds.size() == 1) {
    spawner.kind = std::move(spot.kinds.front().kind);
    return spawner;
  }
  for (auto& kind : spot.kinds) {
    spawner.kinds.push_back({.kind = std::move(kind.kind), .weight = kind.weight});
  }
  return spawner;
}

/// A row takes a tenth of the room of its spawner, so each of those is made as it is written.
struct SpawnerStream {
  std::shared_ptr<const Database> database;
  std::set<std::uint32_t> dungeons;
  Links links;
  std::vector<PoolSpawner> pools;

  void operator()(const SpawnerSink& sink) const {
    const auto give = [&](SpawnerDefinition spawner) {
      links.apply(spawner);
      sink(spawner, json_text(spawner, Omit::defaults));
    };
    SpotMaker spots{*database};
    for (const auto& [id, spawn] : database->spawns) {
      if (!database->members.contains(id)) {
        give(single_spawner(spots.make(id, spawn), dungeons));
      }
    }
    for (const auto& pool : pools) {
      give(pool.definition);
    }
  }
};

void note_empty_dungeons(const Database& database, std::set<std::uint32_t> dungeons,
                         ImportReport& notes) {
  for (const auto& [id, spawn] : database.spawns) {
    dungeons.erase(spawn.map);
  }
  for (const auto map : dungeons) {
    notes.count("warning: --dungeons that have no spawns", fmt::format("map {}", map));
  }
}

}  // namespace

Expected<ImportedWorld> import_world(const Sources& sources) {
  if (const auto zone = find_time_zone(sources.time_zone); !zone) {
    return failure(ErrorCode::invalid_argument, "--time-zone: " + zone.error());
  }
  const auto files = list_source_files(sources.dumps, {".sql", ".sql.gz"});
  if (!files) {
    return tl::unexpected{files.error()};
  }
  ImportedWorld world{.options = {.time_zone = sources.time_zone}, .sources = *files};
  SourceErrors errors;
  Holidays holidays;
  if (sources.holidays) {
    holidays = read_holidays(*sources.holidays, errors);
    world.sources.push_back(*sources.holidays);
  }
  const auto database = std::make_shared<Database>();
  read_database(*files, *database, errors, world.report);
  if (errors.empty() && database->spawns.empty()) {
    for (const auto& path : sources.dumps) {
      errors.add(file_label(path),
                 fmt::format("has no rows of creature or gameobject; {}", dump_advice));
    }
  }

  prune(*database, sources.dungeons, world.report);
  world.options.schedules = schedules_of(*database, holidays, errors, world.report);
  auto pools = make_pool_spawners(*database, sources.dungeons, errors, world.report);
  if (!errors.empty()) {
    return tl::unexpected{errors.error()};
  }
  note_empty_dungeons(*database, sources.dungeons, world.report);
  world.options.caps = std::move(pools.caps);
  world.more_spawners = SpawnerStream{.database = database,
                                      .dungeons = sources.dungeons,
                                      .links = {*database, pools.spawners, world.report},
                                      .pools = std::move(pools.spawners)};
  return world;
}

}  // namespace populace::azerothcore
