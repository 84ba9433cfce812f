#pragma once

#include <boost/describe/class.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <optional>
#include <populace/ticket.hpp>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "src/placement/box_index.hpp"
#include "src/rules/bookkeeping/flag_set.hpp"
#include "src/rules/owners/surroundings.hpp"

namespace populace {

struct PlayerState {
  Pose place{};
  FlagSet flags{};
};
BOOST_DESCRIBE_STRUCT(PlayerState, (), (place, flags))

/// The players in one zone or instance, and what each of its spawners has yet to hear of them.
class ZonePlayers {
 public:
  /// In the order in which the spawners first had any.
  using News = std::vector<std::pair<LifeId, PlayerChanges>>;

  /// Every change of an audience up to this size is news. Each is announced with a list of the
  /// whole audience, so those of a larger one are merged until the news is taken.
  static constexpr std::size_t small_audience = 32;

  /// Large audiences are news at most once in `audience_interval`.
  explicit ZonePlayers(Duration audience_interval = {}) : audience_interval_{audience_interval} {}

  /// Tells a spawner of each change of `Presence` from here on, if its subscription asks for that.
  Presence subscribe(LifeId life, const Subscription& subscription);
  /// Starts telling a spawner of the players within `reach`, and of no others.
  Neighbourhood watch(LifeId life, std::optional<Box> reach);
  void unsubscribe(LifeId life);

  [[nodiscard]] std::optional<Box> reach_of(LifeId life) const;

  [[nodiscard]] std::int32_t headcount() const {
    return static_cast<std::int32_t>(players_.size());
  }

  /// A player enters, changes in any way or, given nothing, leaves.
  void put(const std::string& player, std::optional<PlayerState> player_state);
  /// Both ignore a player who has not entered.
  void move(const std::string& player, Pose place);
  void set_flag(const std::string& player, const std::string& flag, bool value);

  [[nodiscard]] bool has_news() const { return !news_.empty() || !untold_.empty(); }
  News take_news(Time now);
  /// When the news that `take_news` has held back is due.
  [[nodiscard]] std::optional<Time> next_news() const {
    return untold_.empty() ? std::nullopt : std::optional{next_audiences_};
  }

 private:
  using Needs = std::vector<std::string>;

  /// Shared by the spawners that ask for the same `player_flags`.
  struct Audience {
    NameSet players{};
    std::set<LifeId> spawners{};
  };
  using Audiences = std::map<Needs, Audience>;

  void note_move(const std::string& player, std::optional<Pose> from, std::optional<Pose> to);
  /// `flags` is null for a player who has left.
  void note_flags(const std::string& player, const FlagSet* flags, bool occupancy_changed);
  void note_presence(const std::set<LifeId>& spawners);
  void note(LifeId life, PlayerChange::Seen seen);
  [[nodiscard]] Presence presence_for(LifeId life) const;

  std::map<std::string, PlayerState> players_;
  std::set<LifeId> watching_presence_;
  Audiences audiences_;
  std::unordered_map<LifeId, Audiences::iterator> audience_of_;
  std::unordered_map<LifeId, Box> reaches_;
  BoxIndex reach_index_;

  News news_;
  boost::unordered_flat_map<LifeId, std::size_t> place_in_news_;
  std::set<Needs> untold_;  ///< the large audiences that have changed
  Duration audience_interval_;
  Time next_audiences_ = Time::min();
};

}  // namespace populace
