#pragma once

// Commands and their outcomes as JSON, instantiated once. <populace/json.hpp> has the rest.

#include <optional>
#include <populace/commands.hpp>

#include "messages/json/read_parts.hpp"
#include "messages/json/writer.hpp"

namespace populace {

/// Reads `{"do": tag, ...}`; take other members such as `at` out first. Nothing if `do` is unknown;
/// `other_tags` are the caller's own commands, which are offered as near misses too.
std::optional<Command> read_command(const Json& json, const FieldPath& path, Problems& problems,
                                    Names other_tags = {});

/// Writes an event as `to_json_line` does.
void write_event(JsonWriter& out, const Event& event);

/// Writes the result, or `{code, message}`, as one value.
void write_outcome(JsonWriter& out, const Outcome& outcome);

}  // namespace populace
