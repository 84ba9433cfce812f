#pragma once

#include <string>
#include <unordered_map>
#include <utility>

#include "actors/registry/zones.hpp"

namespace populace {

/// The commands for players, and for story flags of every scope.
class Players {
 public:
  Players(HomePartition& home, const WorldTable& worlds, Zones& zones, PlayerPositions& positions,
          PartitionRows& rows);

  Handled on(const MovePlayer& command, const Request& request);
  Handled on(const RemovePlayer& command, const Request& request);
  Handled on(const SetFlag& command, const Request& request);
  Handled on(const GetFlags& command, const Request& request);

  /// Takes a place's players out of the world. Their own flags are kept.
  void evict_from(const InstanceRef& place);
  /// Takes out those in a world's zones that another incarnation had placed.
  void evict_outdated(const ConnectedWorld& world, Incarnation incarnation);
  /// Those who are in its zones count as placed by this incarnation.
  void note_attached(const ConnectedWorld& world, Incarnation incarnation);

  /// Of the world's flags and the players'.
  [[nodiscard]] std::optional<Time> next_flag_expiry() const;
  void expire_flags(Time now);

 private:
  [[nodiscard]] FlagSet flags_of(const std::string& player) const;
  PlayerState put(const std::string& player, const InstanceRef& place, Pose point);
  void remove(const std::string& player);
  /// False if the news waits for the zone, and `request` with it.
  bool tell(const InstanceRef& place, const std::string& player, ZoneInput news,
            const Request& request = {});
  void set_player_flag(const std::string& player, const std::string& flag, FlagValue value);

  HomePartition* home_;
  const WorldTable* worlds_;
  Zones* zones_;
  PlayerPositions* positions_;
  std::unordered_map<std::string, FlagSet> flags_;
  WakeQueue<std::pair<std::string, std::string>> expiries_;  ///< by player and flag
};

}  // namespace populace
