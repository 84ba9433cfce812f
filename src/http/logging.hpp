#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>

#include "actors/runtime/log.hpp"

namespace populace {

enum class LogFormat : std::uint8_t { text, json };
enum class LogLevel : std::uint8_t { info, warning, error, off };

/// Writes one line for each message, whatever users' text is in it.
std::shared_ptr<spdlog::logger> make_logger(std::ostream& out, LogFormat format, LogLevel level);

}  // namespace populace
