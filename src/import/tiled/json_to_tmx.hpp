#pragma once

#include <pugixml.hpp>

#include "src/import/json_source.hpp"

namespace populace::tiled {

/// The type of every property in a converted file. Its value is JSON.
inline constexpr const char* json_property_type = "json";

/// Gives a map, tileset or template in Tiled's JSON the shape of its XML, so that one reader serves
/// both. Unless the file says what it is, the root is called `usual_root`. Empty if it is no
/// object.
pugi::xml_document json_to_tmx(JsonSource& source, const char* usual_root);

}  // namespace populace::tiled
