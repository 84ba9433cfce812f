#include "src/import/rathena/import.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <set>

#include "messages/text.hpp"
#include "src/config/read_file.hpp"
#include "src/import/rathena/load_list.hpp"
#include "src/import/rathena/map_cache.hpp"
#include "src/import/rathena/spawn_area.hpp"
#include "src/import/source_errors.hpp"
#include "src/import/source_files.hpp"
#include "src/import/source_text.hpp"
#include "src/import/stable_names.hpp"

namespace populace::rathena {
namespace {

constexpr Duration default_delay{5000};
constexpr Duration shortest_delay{1000};  ///< below it, the server takes the default instead

struct FoundLine {
  std::string where{};  ///< FILE:LINE
  SpawnLine spawn{};
};

/// Notes the load lists among the world's sources.
Expected<std::vector<std::filesystem::path>> list_scripts(const Sources& sources,
                                                          ImportedWorld& world) {
  std::vector<std::filesystem::path> paths;
  SourceErrors errors;
  for (const auto& path : sources.scripts) {
    const auto [scripts, lists] = is_load_list(path) ? read_load_list(path, errors, world.report)
                                                     : LoadList{.scripts = {path}};
    paths.insert(paths.end(), scripts.begin(), scripts.end());
    world.sources.insert(world.sources.end(), lists.begin(), lists.end());
  }
  if (!errors.empty()) {
    return tl::unexpected{errors.error()};
  }
  return list_source_files(paths, {".txt"});
}

Expected<std::vector<FoundLine>> read_spawn_lines(const std::vector<std::filesystem::path>& files,
                                                  ImportReport& notes) {
  std::vector<FoundLine> lines;
  SourceErrors errors;
  for (const auto& file : files) {
    const auto text = read_source(file, errors);
    if (!text) {
      continue;
    }
    if (text->empty()) {
      notes.count("warning: empty files", file_label(file));
    }
    for (const auto& declaration : scan_declarations(*text)) {
      const auto where = fmt::format("{}:{}", printable(file.string()), declaration.line);
      if (!declaration.error.empty()) {
        errors.add(where, declaration.error);
      } else if (!declaration.is_known()) {
        notes.count(
            fmt::format("warning: unknown {} declarations skipped",
                        quote(declaration.keyword.substr(0, declaration.keyword.find('(')))),
            where);
      } else if (!declaration.is_spawn()) {
        notes.count("scripts, warps, shops and map flags skipped", where);
      } else if (auto spawn = parse_spawn_line(declaration)) {
        lines.push_back({.where = where, .spawn = std::move(*spawn)});
      } else {
        errors.add(where, spawn.error());
      }
    }
  }
  if (!errors.empty()) {
    return tl::unexpected{errors.error()};
  }
  return lines;
}

void set_rathena_delay(SpawnerDefinition& spawner, const FoundLine& found, ImportReport& notes) {
  const auto& line = found.spawn;
  const bool usable = line.delay1 && Duration{*line.delay1} >= shortest_delay;
  spawner.respawn_seconds = to_seconds(usable ? Duration{*line.delay1} : default_delay);
  spawner.respawn_jitter_seconds = line.boss ? to_seconds(Duration{line.delay2}) : 0;
  if (line.delay1 && !usable) {
    notes.count("delays under 1 second made 5 seconds", found.where);
  }
  if (!line.boss && line.delay2 > 0) {
    notes.count("second delays ignored, as they apply to bosses alone", found.where);
  }
}

/// Hercules varies every delay, and then raises it to the default.
void set_hercules_delay(SpawnerDefinition& spawner, const FoundLine& found, ImportReport& notes) {
  const Duration written{found.spawn.delay1.value_or(0)};
  const auto least = std::max(written, default_delay);
  const auto most = std::max(written + Duration{found.spawn.delay2}, default_delay);
  spawner.respawn_seconds = to_seconds(least);
  spawner.respawn_jitter_seconds = to_seconds(most - least);
  if (written < least && least < most) {
    notes.count("delays that vary from under 5 seconds made to vary evenly from 5", found.where);
  }
}

/// Escaping keeps the bytes of a legacy encoding, which JSON cannot hold as they are.
std::string as_text(const std::string& bytes) { return is_utf8(bytes) ? bytes : printable(bytes); }

nlohmann::json appearance_of(const SpawnLine& line) {
  nlohmann::json look{{"name", as_text(line.name)}};
  if (line.boss) {
    look["boss"] = true;
  }
  if (line.miniboss) {
    look["miniboss"] = true;
  }
  if (!line.event.empty()) {
    look["event"] = as_text(line.event);
  }
  for (const auto& [key, value] :
       {std::pair{"level", line.level}, {"size", line.size}, {"ai", line.ai}}) {
    if (value) {
      look[key] = *value;
    }
  }
  return look;
}

SpawnerDefinition spawner_of(const SpawnLine& line, StableNames& names) {
  SpawnerDefinition spawner{.zone = printable(line.map),
                            .count = line.amount,
                            .kind = printable(line.mob),
                            .appearance = appearance_of(line)};
  spawner.name = names.take(
      fmt::format("{}/{}@{},{}", spawner.zone, spawner.kind, line.x, line.y),
      fmt::format("{},{},{},{},{},{}", line.xs, line.ys, line.amount, line.delay1.value_or(0),
                  line.delay2, spawner.appearance.json().dump()));
  return spawner;
}

void note_approximations(const FoundLine& found, AreaFit fit, Dialect dialect,
                         ImportReport& notes) {
  const auto& line = found.spawn;
  const bool has_area = (line.x != 0 || line.y != 0) && (line.xs > 1 || line.ys > 1);
  for (const auto& [applies, what] : std::initializer_list<std::pair<bool, std::string_view>>{
           {fit == AreaFit::widened, "areas with no free cell made map-wide"},
           {fit == AreaFit::as_written && has_area && dialect == Dialect::rathena,
            "areas filled evenly, with no centre of its own for each monster"},
           {!line.event.empty(), "death events left to the game, in appearance.event"},
           {line.name == "--ja--" || line.name == "--en--",
            "names that refer to the mob database kept as written"},
           {!is_utf8(line.name), "names that are not plain UTF-8 kept with escapes"},
           {line.has_stray_text, "lines whose text after the last number was ignored"}}) {
    if (applies) {
      notes.count(what, found.where);
    }
  }
}

void add_spawners(const std::vector<FoundLine>& lines, const Maps& maps, Dialect dialect,
                  ImportedWorld& world) {
  StableNames names;
  for (const auto& found : lines) {
    const auto map = maps.find(found.spawn.map);
    auto spawner = spawner_of(found.spawn, names);
    const auto fit = set_spawn_area(spawner, found.spawn,
                                    map == maps.end() ? nullptr : map->second.get(), dialect);
    if (fit == AreaFit::centre_off_map) {
      world.report.count("lines skipped, as their centre is off the map", found.where);
    } else if (fit == AreaFit::map_blocked) {
      world.report.count("lines skipped, as their map has no free cell", found.where);
    } else {
      (dialect == Dialect::hercules ? set_hercules_delay : set_rathena_delay)(spawner, found,
                                                                              world.report);
      note_approximations(found, fit, dialect, world.report);
      world.options.populations.push_back(std::move(spawner));
    }
  }
}

void add_zones(const std::set<std::string>& names, const Maps& maps, ImportedWorld& world) {
  for (const auto& name : names) {
    if (const auto map = maps.find(name); map != maps.end()) {
      world.options.zones.push_back(
          {.name = printable(name),
           .terrain = TerrainDefinition{.mask = Mask{.loaded = map->second}}});
    } else {
      world.report.count(
          fmt::format("warning: maps in no --map-cache count as {0} x {0}, with no blocked cells",
                      assumed_side),
          printable(name));
    }
  }
}

}  // namespace

Expected<ImportedWorld> import_world(const Sources& sources) {
  const auto caches = list_source_files(sources.map_caches, {".mcache"});
  if (!caches) {
    return tl::unexpected{caches.error()};
  }
  ImportedWorld world{.options = {.placement_attempts = placement_attempts}, .sources = *caches};
  const auto files = list_scripts(sources, world);
  if (!files) {
    return tl::unexpected{files.error()};
  }
  world.sources.insert(world.sources.end(), files->begin(), files->end());

  const auto lines = read_spawn_lines(*files, world.report);
  if (!lines) {
    return tl::unexpected{lines.error()};
  }
  std::set<std::string> map_names;
  for (const auto& found : *lines) {
    map_names.insert(found.spawn.map);
  }
  const auto maps = load_map_caches(*caches, map_names);
  if (!maps) {
    return tl::unexpected{maps.error()};
  }
  add_zones(map_names, *maps, world);
  add_spawners(*lines, *maps, sources.dialect, world);
  return world;
}

}  // namespace populace::rathena
