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

struct Onlooker {
  Vec2 place{};
  FlagSnapshot flags{};
};
BOOST_DESCRIBE_STRUCT(Onlooker, (), (place, flags))

/// The players in one zone or instance, and which of its spawners must hear of each move.
class Onlookers {
 public:
  using News = std::vector<std::pair<LifeId, std::variant<Presence, Sighting>>>;

  /// Sends a spawner each change of `Presence` from here on, if its subscription asks for that.
  Presence enrol(LifeId life, const Subscription& subscription);
  /// Starts telling a spawner of the players within `reach`, and of no others.
  Neighbourhood watch(LifeId life, std::optional<Box> reach);
  void withdraw(LifeId life);

  [[nodiscard]] std::optional<Box> reach_of(LifeId life) const;

  /// A player enters, moves, changes flags or, given nothing, leaves.
  News put(const std::string& player, std::optional<Onlooker> onlooker);

 private:
  struct Audience {
    std::vector<std::string> needs{};
    std::set<std::string> players{};

    /// True if that changed it.
    bool review(const std::string& player, const Onlooker* onlooker);
  };

  [[nodiscard]] Presence presence_for(LifeId life) const;
  void tell_of_presence(News& news, const std::string& player, const Onlooker* onlooker,
                        bool occupancy_changed);
  void tell_of_move(News& news, const std::string& player, std::optional<Vec2> from,
                    std::optional<Vec2> to) const;

  std::map<std::string, Onlooker> players_;
  std::set<LifeId> watching_presence_;
  std::map<LifeId, Audience> audiences_;
  std::unordered_map<LifeId, Box> reaches_;
  BoxIndex reach_index_;
};

}  // namespace populace
