#include "actors/registry/players.hpp"

#include <map>
#include <utility>
#include <vector>

namespace populace {

Players::Players(HomePartition& home, const WorldTable& worlds, Zones& zones,
                 PlayerPositions& positions, PartitionRows& rows)
    : home_{&home}, worlds_{&worlds}, zones_{&zones}, positions_{&positions} {
  std::map<std::string, FlagSet> stored;
  for (const auto& row : rows.all<FlagRow>()) {
    if (row.player) {
      stored[*row.player].insert(row.flag);
      expiries_.set({*row.player, row.flag}, row.until);
    }
  }
  for (auto& [player, flags] : stored) {
    flags_.emplace(player, std::make_shared<const FlagSet>(std::move(flags)));
  }
}

Handled Players::on(const MovePlayer& command, const Request& /*request*/) {
  const InstanceRef place{command.zone, command.instance};
  if (const auto active = zones_->check_active(place); !active) {
    return active.error();
  }
  if (const auto* before = positions_->place_of(command.player);
      before != nullptr && *before != place) {
    remove(command.player);
  }
  put(command.player, place, {.x = command.x, .z = command.z, .y = command.y});
  return std::monostate{};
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
    const auto& flags =
        command.player ? *flags_of(*command.player) : *zones_->world_flags().snapshot();
    return GetFlags::Result{flags.begin(), flags.end()};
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

const FlagSnapshot& Players::flags_of(const std::string& player) const {
  const auto flags = flags_.find(player);
  return flags == flags_.end() ? no_flags_ : flags->second;
}

void Players::put(const std::string& player, const InstanceRef& place, Pose point) {
  const PlayerState player_state{.place = point, .flags = flags_of(player)};
  positions_->put(player, place, player_state, worlds_->incarnation_of(place.zone));
  if (auto* partition = zones_->find(place)) {
    zones_->send(*partition, PlayerNews{.player = player, .player_state = player_state});
  }
}

void Players::remove(const std::string& player) {
  const auto* place = positions_->place_of(player);
  if (auto* partition = place != nullptr ? zones_->find(*place) : nullptr) {
    zones_->send(*partition, PlayerNews{.player = player});
  }
  positions_->erase(player);
}

void Players::set_player_flag(const std::string& player, const std::string& flag, FlagValue value) {
  auto flags = flags_of(player);
  const bool changed = put_flag(flags, flag, value.set);
  if (expiries_.set({player, flag}, value.until) || changed) {
    record_flag(*home_, {.flag = flag, .player = player, .until = value.until}, value.set, changed);
  }
  if (!changed) {
    return;
  }
  if (flags->empty()) {
    flags_.erase(player);
  } else {
    flags_.insert_or_assign(player, std::move(flags));
  }
  if (const auto* place = positions_->place_of(player)) {
    put(player, *place, positions_->in(*place)->players.at(player).place);
  }
}

}  // namespace populace
