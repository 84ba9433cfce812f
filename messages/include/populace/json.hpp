#pragma once

// The vocabulary as JSON, in the form that scenarios and event logs use. Each text is one line.

#include <populace/commands.hpp>
#include <populace/error.hpp>
#include <populace/events.hpp>
#include <string>
#include <string_view>

namespace populace {

/// `{"t":1.5,"event":"removed",...}`, without the fields that do not apply.
std::string to_json_line(const Event& event);

/// The same, added to a buffer that can be used again. No newline follows it.
void append_json_line(std::string& buffer, const Event& event);

/// `{"do":"remove_spawner",...}`.
std::string to_json_line(const Command& command);

/// The result (`null` if there is none), or `{"code":...,"message":...}` for an error.
std::string to_json_line(const Outcome& outcome);

/// Reads `{"do": ...}`. The error lists every unknown, missing or mistyped field; ranges are
/// checked when the command is run.
Expected<Command> command_from_json(std::string_view text);

}  // namespace populace
