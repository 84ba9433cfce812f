#pragma once

#include <functional>
#include <map>
#include <optional>
#include <populace/geometry.hpp>
#include <set>
#include <string>
#include <vector>

#include "src/placement/box.hpp"
#include "src/rules/game_clock.hpp"

namespace populace {

/// How far around a spawner the players' positions matter to it.
struct PlayerWatch {
  double distance = 0;
  bool around_entities = false;  ///< and not only around its area

  bool operator==(const PlayerWatch&) const = default;
};

/// What a spawner's rules ask its zone to tell it.
struct Subscription {
  bool clock = false;
  std::vector<std::string> flags{};
  bool presence = false;
  std::vector<std::string> player_flags{};  ///< those who hold them all are its audience
  std::optional<PlayerWatch> players{};

  bool operator==(const Subscription&) const = default;
};

/// Those of a subscription's flags that are set.
struct WatchedFlags {
  std::set<std::string, std::less<>> set{};

  bool operator==(const WatchedFlags&) const = default;
};

/// Who is in a spawner's zone and instance.
struct Presence {
  bool occupied = false;
  std::vector<std::string> audience{};  ///< sorted

  bool operator==(const Presence&) const = default;
};

/// Every player within `reach`.
struct Neighbourhood {
  std::optional<Box> reach{};
  std::map<std::string, Vec2, std::less<>> players{};

  bool operator==(const Neighbourhood&) const = default;
};

/// A player moved within a spawner's reach, or out of it.
struct PlayerMoved {
  std::string player{};
  std::optional<Vec2> place{};

  bool operator==(const PlayerMoved&) const = default;
};

/// All that a spawner knows of the world around it. Its zone keeps each part up to date.
struct Surroundings {
  GameClock clock{};
  WatchedFlags flags{};
  Presence presence{};
  Neighbourhood neighbourhood{};
};

}  // namespace populace
