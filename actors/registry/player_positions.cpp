#include "actors/registry/player_positions.hpp"

#include <utility>

namespace populace {

const InstanceRef* PlayerPositions::place_of(const std::string& player) const {
  const auto found = place_of_.find(player);
  return found == place_of_.end() ? nullptr : &found->second->first;
}

const PlayerState& PlayerPositions::state_of(const std::string& player) const {
  return place_of_.at(player)->second.players.at(player);
}

const PlayerPositions::Occupants* PlayerPositions::in(const InstanceRef& place) const {
  const auto found = places_.find(place);
  return found == places_.end() ? nullptr : &found->second;
}

void PlayerPositions::put(const std::string& player, const InstanceRef& place,
                          PlayerState player_state, std::optional<Incarnation> attached) {
  const auto [entry, enters] = place_of_.try_emplace(player);
  if (enters) {
    entry->second = places_.try_emplace(place, Occupants{.incarnation = attached}).first;
  }
  entry->second->second.players.insert_or_assign(player, std::move(player_state));
}

void PlayerPositions::erase(const std::string& player) {
  if (const auto entry = place_of_.extract(player)) {
    auto& players = entry.mapped()->second.players;
    players.erase(entry.key());
    if (players.empty()) {
      places_.erase(entry.mapped());
    }
  }
}

void PlayerPositions::set_incarnation(const InstanceRef& place, Incarnation incarnation) {
  places_.at(place).incarnation = incarnation;
}

}  // namespace populace
