#include "src/import/tiled/mapping.hpp"

#include "src/import/json_field.hpp"
#include "src/import/tiled/spawner_json.hpp"

namespace populace::tiled {
namespace {

std::string name_in(const JsonField& field) {
  auto name = field.text();
  if (name.empty()) {
    field.fail("must not be empty");
  }
  return name;
}

MappedField read_mapped_field(const std::string& name, const JsonField& source) {
  if (!SpawnerJson::is_field(name)) {
    source.fail("is not a field of a spawner" + SpawnerJson::suggest_field(name));
  }
  if (!source.is_object()) {
    return {.field = name, .property = name_in(source)};
  }
  source.refuse_others({"property", "scale"});
  const auto scale = source["scale"];
  return {.field = name,
          .property = name_in(source["property"]),
          .scale = scale ? std::optional{scale.number()} : std::nullopt};
}

}  // namespace

Mapping read_mapping(const std::filesystem::path& file, SourceErrors& errors) {
  JsonSource source{file, errors};
  Mapping mapping;
  const auto* object = source.object("an object");
  if (object == nullptr) {
    return mapping;
  }
  const JsonField root{source, *object};
  root.refuse_others({"class", "collision", "first_tile_is_free", "empty_is_whole_map", "fields"});
  if (const auto name = root["class"]) {
    mapping.spawner_class = name_in(name);
  }
  if (const auto name = root["collision"]) {
    mapping.collision = name_in(name);
  }
  const auto is_set = [&](std::string_view name) { return root[name] && root[name].boolean(); };
  mapping.first_tile_is_free = is_set("first_tile_is_free");
  mapping.empty_is_whole_map = is_set("empty_is_whole_map");
  if (const auto fields = root["fields"]) {
    for (const auto& [name, field] : fields.members()) {
      mapping.fields.push_back(read_mapped_field(name, field));
    }
  }
  return mapping;
}

}  // namespace populace::tiled
