#pragma once

// Numbers and durations for people.

#include <cstdint>
#include <populace/time.hpp>
#include <string>
#include <string_view>

namespace populace {

/// "59,096".
std::string grouped(std::int64_t number);

/// "1 zone" or "373 zones". The plural adds an s unless it is given.
std::string counted(std::int64_t number, std::string_view noun, std::string_view plural = {});

/// "1d 2h 30.5s".
std::string duration_words(Duration duration);

}  // namespace populace
