#pragma once

#include <functional>
#include <map>
#include <optional>
#include <populace/geometry.hpp>
#include <string>
#include <vector>

#include "src/placement/box.hpp"
#include "src/rules/game_clock.hpp"

namespace populace {

/// The story flags that keep a spawner closed.
struct Gate {
  std::vector<std::string> missing{};   ///< of `when.flags`
  std::vector<std::string> blocking{};  ///< of `when.unless`

  [[nodiscard]] bool open() const { return missing.empty() && blocking.empty(); }
  bool operator==(const Gate&) const = default;
};

/// Who is in a spawner's zone and instance.
struct Presence {
  bool occupied = false;
  std::vector<std::string> audience{};  ///< those who hold all of `when.player_flags`, sorted

  bool operator==(const Presence&) const = default;
};

/// Every player on some ground.
struct Neighbourhood {
  std::optional<Box> reach{};
  std::map<std::string, Vec2, std::less<>> players{};

  bool operator==(const Neighbourhood&) const = default;
};

/// A player moved within a spawner's reach, or out of it.
struct Sighting {
  std::string player{};
  std::optional<Vec2> place{};

  bool operator==(const Sighting&) const = default;
};

/// All that a spawner knows of the world around it. Its zone keeps each part up to date.
struct Surroundings {
  GameClock clock{};
  Gate gate{};
  Presence presence{};
  Neighbourhood neighbourhood{};
};

}  // namespace populace
