#include "src/schema/world_schema.hpp"

#include "src/config/world_part.hpp"
#include "src/schema/json_schema.hpp"

namespace populace {
namespace {

std::optional<Json> as_in_a_file(const Shape& shape) {
  if (&shape == &shape_of<SpawnerDefinition>()) {  // it may name presets
    return schema::of_input(shape_of<WrittenSpawner>(), as_in_a_file);
  }
  if (&shape == &shape_of<WrittenSpawner>()) {  // a preset is a spawner without a name
    auto preset = Json::object();
    preset["allOf"][0]["$ref"] = "#/properties/populations/items";
    preset["not"]["required"].push_back("name");
    return preset;
  }
  return std::nullopt;
}

}  // namespace

std::string world_schema_text() {
  auto world = Json::object({{"$schema", "http://json-schema.org/draft-07/schema#"},
                             {"title", "A populace world"},
                             {"$comment", "Made by `populace schema`."},
                             {"allowComments", true}});  // for Visual Studio Code
  world.update(schema::of_input(shape_of<WorldFileFields>(), as_in_a_file));
  world["properties"]["$schema"] =
      Json::object({{"description", "Where editors find this schema. populace ignores it."},
                    {"type", "string"}});
  return world.dump(2) + '\n';
}

}  // namespace populace
