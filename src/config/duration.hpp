#pragma once

#include <populace/error.hpp>
#include <populace/time.hpp>
#include <string_view>

namespace populace {

/// Seconds, or a number with `s`, `m`, `h` or `d`: 0 to 10 years. The error's message is a cause,
/// as in `must be ..., but is "5x"`, to follow the name of an option or a field.
Expected<Duration> parse_duration(std::string_view text);

/// The same bounds and error for a number of seconds.
Expected<Duration> checked_duration(double seconds);

}  // namespace populace
