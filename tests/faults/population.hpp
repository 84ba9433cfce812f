#pragma once

#include <cstdint>
#include <functional>
#include <populace/commands.hpp>
#include <set>
#include <string>
#include <vector>

#include "tests/faults/promises.hpp"

namespace populace::test {

/// The longest that a spawn budget holds an order back once the faults have stopped.
inline constexpr Duration longest_queue = std::chrono::seconds{3};

struct Headcount {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// What a spawner sees in one zone or instance.
struct Circumstances {
  bool night = false;
  std::set<std::string> flags{};
  std::function<bool(const std::string&)> just_changed{};  ///< of a flag
  std::vector<MovePlayer> players{};
};

/// How many entities a spawner has once all has come to rest, if no cap holds it back.
Headcount expected_headcount(const Promises::Spawner& spawner, const Promises::Losses& lost,
                             const Circumstances& here);

}  // namespace populace::test
