#pragma once

#include <cstdint>
#include <populace/commands.hpp>

namespace populace {

/// A command's index in `Command`. It can be stored, since new commands go at the end.
enum class CommandType : std::uint8_t {};

inline CommandType type_of(const Command& command) {
  return static_cast<CommandType>(command.index());
}

}  // namespace populace
