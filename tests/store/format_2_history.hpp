#pragma once

#include <chrono>
#include <populace/options.hpp>
#include <populace/time.hpp>

// The world in fixtures/format_2.sql. format_2_history.cpp says what happened in it.

namespace populace::format_2 {

inline constexpr Time start{std::chrono::seconds{1'798'761'630}};  // 2027-01-01 00:00:30

SpawnerOptions world_file();

}  // namespace populace::format_2
