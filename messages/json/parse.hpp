#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <populace/limits.hpp>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "messages/problems.hpp"

namespace populace {

/// JSON as it was written: objects keep their order, and a repeated key is there twice. Whoever
/// reads an object reports the repeat, so the parts of a file that nobody reads may have them.
using Json = nlohmann::ordered_json;

struct ParseOptions {
  std::size_t most_bytes = limits::file_bytes;
  std::size_t most_depth = limits::json_depth;
  /// Gets the offset of a byte on each value's first line, in the order of the text.
  std::vector<std::size_t>* offsets = nullptr;
};

/// Parses UTF-8 text, with comments and a byte order mark, within the limits on size and depth.
/// A syntax error's cause begins with "line N, column M". Callers include <nlohmann/json.hpp>.
tl::expected<Json, Problem> parse_json(std::string_view text, const ParseOptions& options = {});

}  // namespace populace
