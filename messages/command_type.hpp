#pragma once

#include <cstdint>
#include <populace/commands.hpp>

namespace populace {

/// A place among the alternatives of `Command`. It is stored, as new ones only go at the end.
enum class CommandType : std::uint8_t {};

inline CommandType type_of(const Command& command) {
  return static_cast<CommandType>(command.index());
}

}  // namespace populace
