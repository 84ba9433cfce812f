#pragma once

// The ranges of numeric fields. Validation and the schema both read them.

#include <cstdint>
#include <optional>
#include <populace/limits.hpp>
#include <string_view>

namespace populace {

/// The bound on quantities that have no natural one. Sums of them cannot overflow.
inline constexpr std::int64_t large_quantity = 1'000'000'000;

/// Ten years, the limit on delays, in game time.
inline constexpr std::int64_t longest_game_days = 3653;
inline constexpr double longest_game_hours = longest_game_days * 24.0;

struct NumberBounds {
  std::optional<double> least{};
  std::optional<double> above{};
  std::optional<double> most{};
  std::string_view most_in_words{};  ///< for an error, where the number alone says little
};

namespace bounds {
inline constexpr NumberBounds coordinate{.least = -limits::coordinate, .most = limits::coordinate};
inline constexpr NumberBounds distance{.least = 0, .most = limits::coordinate};
inline constexpr NumberBounds length{.above = 0, .most = limits::coordinate};
inline constexpr NumberBounds count{.least = 0, .most = limits::count};
inline constexpr NumberBounds count_from_one{.least = 1, .most = limits::count};
inline constexpr NumberBounds quantity{.least = 0, .most = large_quantity};
inline constexpr NumberBounds quantity_from_one{.least = 1, .most = large_quantity};
inline constexpr NumberBounds attempts{.least = 1, .most = limits::attempts};
inline constexpr NumberBounds delay{
    .least = 0, .most = limits::delay_seconds, .most_in_words = "10 years"};
inline constexpr NumberBounds interval{.above = 0, .most = limits::delay_seconds};
inline constexpr NumberBounds days{.least = 1, .most = longest_game_days};
inline constexpr NumberBounds game_hours{.above = 0, .most = longest_game_hours};
inline constexpr NumberBounds history{.least = 0, .most = limits::history};
inline constexpr NumberBounds rate{.least = 0.01, .most = 100};
inline constexpr NumberBounds share{.least = 0, .most = 1};
inline constexpr NumberBounds slack{.least = 0, .most = 60};
inline constexpr NumberBounds from_zero{.least = 0};
}  // namespace bounds

}  // namespace populace
