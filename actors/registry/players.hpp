#pragma once

#include <functional>
#include <map>
#include <string>
#include <unordered_map>

#include "actors/registry/owners.hpp"

namespace populace {

/// Where the players are, and story flags of every scope.
class Players {
 public:
  Players(Home& home, Zones& zones, PartitionRows& rows);

  Handled on(const MovePlayer& command, const Request& request);
  Handled on(const RemovePlayer& command, const Request& request);
  Handled on(const SetFlag& command, const Request& request);
  Handled on(const GetFlags& command, const Request& request);

  /// Takes a partition's players out of the world. Their own flags are kept.
  void evict_from(Partition& partition);
  /// Tells a restarted zone actor of its players.
  void repeat_to(Partition& partition);
  [[nodiscard]] std::map<PartitionId, std::int64_t> count_by_partition() const;

 private:
  struct Position {
    PartitionId partition{};
    Vec2 place{};
  };

  [[nodiscard]] const FlagSnapshot& flags_of(const std::string& player) const;
  void announce(const std::string& player, const Position& position);
  void set_player_flag(const std::string& player, const std::string& flag, bool value);
  template <class FlagCommand>
  Handled pass_to_zone(const FlagCommand& command, const Request& request);

  Home* home_;
  Zones* zones_;
  std::map<std::string, Position> positions_;
  std::unordered_map<std::string, FlagSnapshot> flags_;
  FlagSnapshot no_flags_ = no_flags();
};

}  // namespace populace
