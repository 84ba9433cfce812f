#pragma once

#include <string>

namespace populace {

/// The service's routes in OpenAPI 3.1, with schemas made from the field lists. docs/openapi.json
/// is a copy.
std::string openapi_text();

}  // namespace populace
