#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <optional>
#include <populace/ticket.hpp>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "src/placement/spatial_hash.hpp"

namespace populace {

/// How many slots are within one range of each player, and which slots no player is near. A change
/// costs time only for what is within that range of it.
class PlayerCoverage {
 public:
  struct ShortPlayer {
    Vec2 place{};
    std::int64_t lacks = 0;
  };

  /// A player is short with fewer than `wanted` slots in `range`.
  PlayerCoverage(double range, std::int64_t wanted)
      : range_{range}, wanted_{wanted}, player_grid_{range}, slot_grid_{range} {}

  /// One who is not `eligible` keeps slots near, but is never short.
  void put_player(const std::string& name, std::optional<Vec2> place, bool eligible);
  void put_slot(SlotIndex index, std::optional<Vec2> place);

  /// The one who has the fewest; of equals, the one whose name sorts first.
  [[nodiscard]] std::optional<ShortPlayer> shortest() const;
  [[nodiscard]] std::int64_t short_players() const { return std::ssize(short_); }
  [[nodiscard]] bool has_players() const { return !players_.empty(); }

  [[nodiscard]] bool covers(Vec2 place) const;
  [[nodiscard]] bool any_player_closer_than(double limit, Vec2 place) const {
    return player_grid_.any_closer_than(place, limit);
  }
  /// The slots that have lost their last player since the last call, or never had one.
  std::vector<SlotIndex> take_uncovered();

 private:
  struct Player {
    std::string_view name{};
    Vec2 place{};
    bool eligible = false;
    std::int64_t slots = 0;
  };
  struct FewestFirst {
    bool operator()(const Player* a, const Player* b) const {
      return std::pair{a->slots, a->name} < std::pair{b->slots, b->name};
    }
  };

  void set_count(Player& player, std::int64_t slots);
  /// Answers whether any player is near it.
  bool count_slot(Vec2 place, std::int64_t change);

  double range_;
  std::int64_t wanted_;
  std::unordered_map<std::string, Player> players_;
  boost::unordered_flat_map<SlotIndex, Vec2> slots_;
  SpatialHash<Player*> player_grid_;
  SpatialHash<SlotIndex> slot_grid_;
  std::set<const Player*, FewestFirst> short_;
  std::set<SlotIndex> maybe_uncovered_;
};

}  // namespace populace
