#include "actors/registry/players.hpp"

#include <fmt/format.h>
#include <populace/limits.hpp>
#include <utility>
#include <vector>

#include "messages/earlier.hpp"

namespace populace {

Players::Players(HomePartition& home, const WorldTable& worlds, Zones& zones,
                 PlayerPositions& positions, PartitionRows& rows)
    : home_{&home}, worlds_{&worlds}, zones_{&zones}, positions_{&positions} {
  for (const auto& row : rows.all<FlagRow>()) {
    if (row.player) {
      flags_[*row.player].put(row.flag);
      expiries_.set({*row.player, row.flag}, row.until);
    }
  }
}

Handled Players::on(const MovePlayer& command, const Request& request) {
  const auto& player = command.player;
  const InstanceRef place{command.zone, command.instance};
  if (const auto active = zones_->check_active(place); !active) {
    return active.error();
  }
  const auto* before = positions_->place_of(player);
  if (before == nullptr && positions_->size() >= limits::players) {
    return Error{.code = ErrorCode::limit_exceeded,
                 .message = fmt::format("the world holds {} players, which is the limit; "
                                        "remove_player makes room",
                                        limits::players)};
  }
  const bool enters = before == nullptr || *before != place;
  if (enters) {
    remove(player);
  }
  const auto now = put(player, place, {.x = command.x, .z = command.z, .y = command.y});
  const bool sent = tell(place, player,
                         enters ? ZoneInput{PlayerNews{.player = player, .player_state = now}}
                                : PlayerWalked{.player = player, .place = now.place},
                         request);
  return sent || !request ? Handled{std::monostate{}} : std::nullopt;
}

Handled Players::on(const RemovePlayer& command, const Request& /*request*/) {
  remove(command.player);
  return std::monostate{};
}

Handled Players::on(const SetFlag& command, const Request& request) {
  const FlagValue value{.set = command.value, .until = expiry_of(command, home_->self().now())};
  if (command.player) {
    set_player_flag(*command.player, command.flag, value);
    return std::monostate{};
  }
  if (!command.zone) {
    zones_->set_world_flag(command.flag, value);
    return std::monostate{};
  }
  const InstanceRef place{*command.zone, command.instance};
  if (const auto active = zones_->check_active(place); !active) {
    return active.error();
  }
  if (!command.value && zones_->find(place) == nullptr) {
    return std::monostate{};
  }
  zones_->retain(place);
  zones_->send(*zones_->find(place), Asked<SetFlag>{.request = request, .command = command});
  zones_->release(place);
  return std::nullopt;
}

Handled Players::on(const GetFlags& command, const Request& request) {
  if (!command.zone) {
    return to_result(command.player ? flags_of(*command.player)
                                    : *zones_->world_flags().snapshot());
  }
  const InstanceRef place{*command.zone, command.instance};
  if (auto* partition = zones_->find(place)) {
    zones_->send(*partition, Asked<GetFlags>{.request = request, .command = command});
    return std::nullopt;
  }
  return to_outcome(zones_->check_active(place).map([] { return GetFlags::Result{}; }));
}

void Players::evict_from(const InstanceRef& place) {
  while (const auto* occupants = positions_->in(place)) {
    remove(std::string{occupants->players.begin()->first});
  }
}

void Players::evict_outdated(const ConnectedWorld& world, Incarnation incarnation) {
  std::vector<InstanceRef> outdated;
  for (const auto& [place, occupants] : positions_->by_place()) {
    if (!worlds_->serves(world, place.zone)) {
      continue;
    }
    const auto* partition = zones_->find(place);
    const auto last = partition != nullptr && partition->incarnation ? partition->incarnation
                                                                     : occupants.incarnation;
    if (last && last != incarnation) {
      outdated.push_back(place);
    }
  }
  for (const auto& place : outdated) {
    evict_from(place);
  }
}

void Players::note_attached(const ConnectedWorld& world, Incarnation incarnation) {
  for (const auto& [place, occupants] : positions_->by_place()) {
    if (worlds_->serves(world, place.zone)) {
      positions_->set_incarnation(place, incarnation);
    }
  }
}

std::optional<Time> Players::next_flag_expiry() const {
  return earlier(zones_->world_flags().next_expiry(), expiries_.next());
}

void Players::expire_flags(Time now) {
  while (const auto flag = zones_->world_flags().take_expired(now)) {
    zones_->set_world_flag(*flag, {.set = false});
  }
  while (const auto expired = expiries_.take_due(now)) {
    set_player_flag(expired->first, expired->second, {.set = false});
  }
}

FlagSet Players::flags_of(const std::string& player) const {
  const auto flags = flags_.find(player);
  return flags == flags_.end() ? FlagSet{} : flags->second;
}

PlayerState Players::put(const std::string& player, const InstanceRef& place, Pose point) {
  PlayerState player_state{.place = point, .flags = flags_of(player)};
  positions_->put(player, place, player_state, worlds_->incarnation_of(place.zone));
  return player_state;
}

void Players::remove(const std::string& player) {
  if (const auto* known = positions_->place_of(player)) {
    const auto place = *known;
    positions_->erase(player);
    tell(place, player, PlayerNews{.player = player});
  }
}

bool Players::tell(const InstanceRef& place, const std::string& player, ZoneInput news,
                   const Request& request) {
  const auto* partition = zones_->find(place);
  return partition == nullptr ||
         zones_->player_feed().tell(*partition, player, std::move(news), request);
}

void Players::set_player_flag(const std::string& player, const std::string& flag, FlagValue value) {
  auto flags = flags_of(player);
  const bool changed = flags.put(flag, value.set);
  if (expiries_.set({player, flag}, value.until) || changed) {
    record_flag(*home_, {.flag = flag, .player = player, .until = value.until}, value.set, changed);
  }
  if (!changed) {
    return;
  }
  if (flags.empty()) {
    flags_.erase(player);
  } else {
    flags_.insert_or_assign(player, std::move(flags));
  }
  if (const auto* place = positions_->place_of(player)) {
    put(player, *place, positions_->state_of(player).place);
    tell(*place, player, PlayerFlagChanged{.player = player, .flag = flag, .value = value.set});
  }
}

}  // namespace populace
