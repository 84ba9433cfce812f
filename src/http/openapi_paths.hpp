#pragma once

#include "messages/json/parse.hpp"

namespace populace::schema {

/// The `paths` of the OpenAPI file. They refer to its schemas by name.
Json api_paths();

}  // namespace populace::schema
