#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>
#include <tl/expected.hpp>

#include "messages/problems.hpp"

namespace populace {

/// JSON as it was written: objects keep their order, and a repeated key is there twice. Whoever
/// reads an object reports the repeat, so the parts of a file that nobody reads may have them.
using Json = nlohmann::ordered_json;

/// Parses UTF-8 text, with comments and a byte order mark, within the limits on size and depth.
/// A syntax error's cause begins with "line N, column M". Callers include <nlohmann/json.hpp>.
tl::expected<Json, Problem> parse_json(std::string_view text);

}  // namespace populace
