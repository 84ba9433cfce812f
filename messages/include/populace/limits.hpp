#pragma once

#include <cstddef>
#include <cstdint>

/// Bounds on input, the same for world files, code and the network.
namespace populace::limits {

inline constexpr std::int64_t count = 1'000'000;  ///< `count`, `total`, a garrison's `amount`
inline constexpr double coordinate = 1e9;         ///< the size of a coordinate or a distance
inline constexpr double delay_seconds = 10 * 365.25 * 86'400;
inline constexpr std::int64_t attempts = 10'000;  ///< also `operation_limit` and `sub_zones`
inline constexpr double skip_game_hours = 87'600;
inline constexpr std::int64_t page = 10'000;  ///< rows in one answer to a listing
inline constexpr std::size_t json_depth = 64;
inline constexpr std::size_t file_bytes = std::size_t{256} << 20U;
inline constexpr std::size_t payload_bytes = std::size_t{64} << 10U;
inline constexpr std::size_t name_bytes = 1024;  ///< any name, flag, kind, player or request id
inline constexpr std::size_t by_bytes = 256;     ///< who removed an entity
inline constexpr std::int64_t history = 1000;    ///< events kept for one spawner in one instance
inline constexpr std::int64_t list = 10'000;  ///< caps, schedules, rates, or an encounter's waves
inline constexpr std::int64_t players = 1'000'000;  ///< in all zones at once

}  // namespace populace::limits
