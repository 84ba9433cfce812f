#pragma once

#include <cstdint>
#include <populace/commands.hpp>
#include <string_view>

#include "messages/json/fields.hpp"

namespace populace {

/// A command's index in `Command`. It can be stored, since new commands go at the end.
enum class CommandType : std::uint8_t {};

inline CommandType type_of(const Command& command) {
  return static_cast<CommandType>(command.index());
}

/// The command's name, as in its `do` member.
inline std::string_view command_tag(CommandType type) { return tags_of<Command>.at(number(type)); }
inline std::string_view command_tag(const Command& command) {
  return command_tag(type_of(command));
}

}  // namespace populace
