#pragma once

#include <string>

namespace populace {

/// The JSON Schema of a world file, made from the field lists. config/world.schema.json is a copy.
std::string world_schema_text();

}  // namespace populace
