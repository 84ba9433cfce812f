#include "src/config/world_part.hpp"

#include <utility>

#include "messages/json/read.hpp"

namespace populace {
namespace {

bool is_object(const Json* json) { return json != nullptr && json->is_object(); }

/// Narrows an appsettings.json to our section. False if it has none.
bool select_section(Json& json, WorldPart& part) {
  const auto* crossplay = find_field(json, "Crossplay");
  if (!is_object(crossplay)) {
    return true;
  }
  if (!is_object(find_field(*crossplay, "Spawner"))) {
    report(part.problems, FieldPath{"Crossplay"}, R"(must hold a "Spawner" object)");
    return false;
  }
  part.section = "Crossplay.Spawner";
  auto outer = take_field(json, "Crossplay", FieldPath{}, part.problems);
  json = *take_field(*outer, "Spawner", FieldPath{"Crossplay"}, part.problems);
  return true;
}

void read_populations(const Json& json, WorldPart& part, const FieldPath& path) {
  if (!json.is_array()) {
    report_mismatch(json, "a list", path, part.problems);
    return;
  }
  part.fields.populations.reserve(json.size());
  for (std::size_t i = 0; i < json.size() && !is_full(part.problems); ++i) {
    WrittenSpawner written;
    read_json(json[i], written, path[i], part.problems);
    if (written.preset) {
      part.preset_uses.push_back(
          {.spawner = i, .names = std::move(*written.preset), .given = written.given});
    }
    part.fields.populations.push_back(static_cast<SpawnerDefinition&&>(written));
  }
}

void load_terrains(WorldPart& part, TerrainFiles& terrain_files) {
  const FieldPath root{part.section};
  const auto folder = part.file.parent_path();
  terrain_files.load(part.fields.terrain, folder, root / "terrain", part.problems);
  for (std::size_t i = 0; i < part.fields.zones.size() && !is_full(part.problems); ++i) {
    if (auto& terrain = part.fields.zones[i].terrain) {
      terrain_files.load(*terrain, folder, (root / "zones")[i] / "terrain", part.problems);
    }
  }
}

}  // namespace

WorldPart read_world_part(const std::filesystem::path& file, std::string text,
                          TerrainFiles& terrain_files) {
  WorldPart part{.file = file};
  auto json = parse_json(std::exchange(text, {}));  // a large file's text is freed at once
  if (!json) {
    part.problems.push_back(json.error());
    return part;
  }
  part.parsed = true;
  if (!select_section(*json, part)) {
    return part;
  }
  for (const auto name : field_names<SpawnerOptions>) {
    if (const auto* value = find_field(*json, name); value && !value->is_null()) {
      part.given.insert(name);
    }
  }
  const FieldPath root{part.section};
  const auto populations = take_field(*json, "populations", root, part.problems);
  read_fields(*json, part.fields, "$schema", root, part.problems);
  if (populations) {
    read_populations(*populations, part, root / "populations");
  }
  load_terrains(part, terrain_files);
  return part;
}

}  // namespace populace
