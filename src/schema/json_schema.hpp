#pragma once

// JSON Schemas of what `read_json` takes and what `write_json` gives.

#include <functional>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <optional>
#include <string_view>

#include "messages/json/parse.hpp"
#include "src/schema/shape.hpp"

namespace populace::schema {

/// May give a shape another schema than its own, such as a reference.
using Substitute = std::function<std::optional<Json>(const Shape&)>;

Json typed(std::string_view type);
Json typed_with(std::string_view type, const char* keyword, Json value);
/// `{"anyOf": [...]}` or the like.
Json combined(const char* keyword, Json::array_t alternatives);
/// An object with the user's keys.
Json by_name(Json entry);

/// `substitute` is asked about all within `shape`, and must answer for what is tagged.
Json of_input(const Shape& shape, const Substitute& substitute);
/// Likewise. Under `Omit::empty` a field may be absent, and else it may be null.
Json of_output(const Shape& shape, Omit omit, const Substitute& substitute);

}  // namespace populace::schema
