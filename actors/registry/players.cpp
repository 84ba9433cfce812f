#include "actors/registry/players.hpp"

#include <utility>

namespace populace {

Players::Players(Home& home, Zones& zones, PartitionRows& rows) : home_{&home}, zones_{&zones} {
  std::map<std::string, FlagSet> stored;
  for (const auto& row : rows.all<FlagRow>()) {
    if (row.player) {
      stored[*row.player].insert(row.flag);
    }
  }
  for (auto& [player, flags] : stored) {
    flags_.emplace(player, std::make_shared<const FlagSet>(std::move(flags)));
  }
}

Handled Players::on(const MovePlayer& command, const Request& /*request*/) {
  const auto partition = zones_->reach({command.zone, command.instance});
  if (!partition) {
    return partition.error();
  }
  auto& position = positions_[command.player];
  if (auto* left = zones_->find(position.partition); left != nullptr && left != *partition) {
    zones_->send(*left, PlayerNews{.player = command.player});
  }
  position = {.partition = (*partition)->id, .place = {.x = command.x, .z = command.z}};
  announce(command.player, position);
  return std::monostate{};
}

Handled Players::on(const RemovePlayer& command, const Request& /*request*/) {
  if (const auto position = positions_.extract(command.player)) {
    zones_->send(*zones_->find(position.mapped().partition), PlayerNews{.player = command.player});
  }
  return std::monostate{};
}

Handled Players::on(const SetFlag& command, const Request& request) {
  if (command.zone) {
    return pass_to_zone(command, request);
  }
  if (command.player) {
    set_player_flag(*command.player, command.flag, command.value);
  } else {
    zones_->set_world_flag(command.flag, command.value);
  }
  return std::monostate{};
}

Handled Players::on(const GetFlags& command, const Request& request) {
  if (command.zone) {
    return pass_to_zone(command, request);
  }
  const auto& flags = command.player ? *flags_of(*command.player) : *zones_->world_flags();
  return GetFlags::Result{flags.begin(), flags.end()};
}

void Players::evict_from(Partition& partition) {
  std::erase_if(positions_, [&](const auto& entry) {
    const bool here = entry.second.partition == partition.id;
    if (here) {
      zones_->send(partition, PlayerNews{.player = entry.first});
    }
    return here;
  });
}

void Players::repeat_to(Partition& partition) {
  for (const auto& [player, position] : positions_) {
    if (position.partition == partition.id) {
      announce(player, position);
    }
  }
}

std::map<PartitionId, std::int64_t> Players::count_by_partition() const {
  std::map<PartitionId, std::int64_t> counts;
  for (const auto& [player, position] : positions_) {
    ++counts[position.partition];
  }
  return counts;
}

const FlagSnapshot& Players::flags_of(const std::string& player) const {
  const auto flags = flags_.find(player);
  return flags == flags_.end() ? no_flags_ : flags->second;
}

void Players::announce(const std::string& player, const Position& position) {
  zones_->send(
      *zones_->find(position.partition),
      PlayerNews{.player = player,
                 .onlooker = Onlooker{.place = position.place, .flags = flags_of(player)}});
}

void Players::set_player_flag(const std::string& player, const std::string& flag, bool value) {
  auto flags = flags_of(player);
  if (!put_flag(flags, flag, value)) {
    return;
  }
  const Row row = FlagRow{.flag = flag, .player = player};
  value ? home_->put(row) : home_->erase(row);
  if (flags->empty()) {
    flags_.erase(player);
  } else {
    flags_.insert_or_assign(player, std::move(flags));
  }
  if (const auto position = positions_.find(player); position != positions_.end()) {
    announce(player, position->second);
  }
}

template <class FlagCommand>
Handled Players::pass_to_zone(const FlagCommand& command, const Request& request) {
  const auto partition = zones_->reach({*command.zone, command.instance});
  if (!partition) {
    return partition.error();
  }
  zones_->send(**partition, Asked<FlagCommand>{.request = request, .command = command});
  return std::nullopt;
}

}  // namespace populace
