#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "src/import/tiled/map_object.hpp"

namespace populace::tiled {

struct Property {
  nlohmann::json value;  ///< of the type that Tiled gives it; a class is an object
  std::string where;     ///< FILE:LINE
};

/// An object's own, and those of its template and tile that it does not override.
std::map<std::string, Property> properties_of(const MapObject& object);

/// Nothing if the text is no JSON.
std::optional<nlohmann::json> json_in(std::string_view text);

/// A whole number is written without a fraction.
nlohmann::json json_number(double value);

}  // namespace populace::tiled
