#pragma once

#include <boost/describe/class.hpp>
#include <map>
#include <optional>
#include <populace/ticket.hpp>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

#include "src/placement/box_index.hpp"
#include "src/rules/bookkeeping/flag_set.hpp"
#include "src/rules/owners/surroundings.hpp"

namespace populace {

struct PlayerState {
  Pose place{};
  FlagSnapshot flags{};
};
BOOST_DESCRIBE_STRUCT(PlayerState, (), (place, flags))

/// The players in one zone or instance, and which of its spawners must hear of each move.
class ZonePlayers {
 public:
  using News = std::vector<std::pair<LifeId, std::variant<Presence, PlayerMoved>>>;

  /// Sends a spawner each change of `Presence` from here on, if its subscription asks for that.
  Presence subscribe(LifeId life, const Subscription& subscription);
  /// Starts telling a spawner of the players within `reach`, and of no others.
  Neighbourhood watch(LifeId life, std::optional<Box> reach);
  void unsubscribe(LifeId life);

  [[nodiscard]] std::optional<Box> reach_of(LifeId life) const;

  [[nodiscard]] std::int32_t headcount() const {
    return static_cast<std::int32_t>(players_.size());
  }

  /// A player enters, moves, changes flags or, given nothing, leaves.
  News put(const std::string& player, std::optional<PlayerState> player_state);

 private:
  struct Audience {
    std::vector<std::string> needs{};
    std::set<std::string> players{};

    /// True if that changed it.
    bool review(const std::string& player, const PlayerState* player_state);
  };

  [[nodiscard]] Presence presence_for(LifeId life) const;
  void tell_of_presence(News& news, const std::string& player, const PlayerState* player_state,
                        bool occupancy_changed);
  void tell_of_move(News& news, const std::string& player, std::optional<Pose> from,
                    std::optional<Pose> to) const;

  std::map<std::string, PlayerState> players_;
  std::set<LifeId> watching_presence_;
  std::map<LifeId, Audience> audiences_;
  std::unordered_map<LifeId, Box> reaches_;
  BoxIndex reach_index_;
};

}  // namespace populace
