#pragma once

#include <map>
#include <optional>
#include <populace/world_protocol.hpp>
#include <string>
#include <unordered_map>

#include "src/rules/bookkeeping/zone_players.hpp"

namespace populace {

/// Which players are in each zone and instance. A zone needs no partition to have players.
class PlayerPositions {
 public:
  struct Occupants {
    std::map<std::string, PlayerState> players{};
    std::optional<Incarnation> incarnation{};  ///< of the last world that attached to the place
  };
  using ByPlace = std::map<InstanceRef, Occupants>;

  /// Null for a player who is not in the world. It is valid until the next change.
  [[nodiscard]] const InstanceRef* place_of(const std::string& player) const;
  /// The player must be in the world.
  [[nodiscard]] const PlayerState& state_of(const std::string& player) const;
  [[nodiscard]] std::int64_t size() const { return std::ssize(place_of_); }
  /// Null for a place without players.
  [[nodiscard]] const Occupants* in(const InstanceRef& place) const;
  [[nodiscard]] const ByPlace& by_place() const { return places_; }

  /// The player must not be in another place. `attached` is the incarnation of its world, if any.
  void put(const std::string& player, const InstanceRef& place, PlayerState player_state,
           std::optional<Incarnation> attached);
  void erase(const std::string& player);
  void set_incarnation(const InstanceRef& place, Incarnation incarnation);

 private:
  ByPlace places_;
  std::unordered_map<std::string, ByPlace::iterator> place_of_;
};

}  // namespace populace
