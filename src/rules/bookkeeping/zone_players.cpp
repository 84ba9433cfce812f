#include "src/rules/bookkeeping/zone_players.hpp"

#include <algorithm>

namespace populace {

Presence ZonePlayers::subscribe(LifeId life, const Subscription& subscription) {
  if (!subscription.presence) {
    return {};
  }
  watching_presence_.insert(life);
  if (const auto& needs = subscription.player_flags; !needs.empty()) {
    auto& audience = audiences_[life] = {.needs = needs};
    for (const auto& [player, player_state] : players_) {
      audience.review(player, &player_state);
    }
  }
  return presence_for(life);
}

Neighbourhood ZonePlayers::watch(LifeId life, std::optional<Box> reach) {
  if (const auto old = reaches_.extract(life)) {
    reach_index_.remove(old.mapped(), number(life));
  }
  Neighbourhood neighbourhood{.reach = reach};
  if (reach) {
    reaches_.emplace(life, *reach);
    reach_index_.insert(*reach, number(life));
    for (const auto& [player, player_state] : players_) {
      if (reach->contains(player_state.place.ground())) {
        neighbourhood.players.emplace(player, player_state.place);
      }
    }
  }
  return neighbourhood;
}

void ZonePlayers::unsubscribe(LifeId life) {
  watching_presence_.erase(life);
  audiences_.erase(life);
  watch(life, std::nullopt);
}

std::optional<Box> ZonePlayers::reach_of(LifeId life) const {
  const auto reach = reaches_.find(life);
  return reach == reaches_.end() ? std::nullopt : std::optional{reach->second};
}

ZonePlayers::News ZonePlayers::put(const std::string& player,
                                   std::optional<PlayerState> player_state) {
  const bool was_occupied = !players_.empty();
  std::optional<Pose> from;
  FlagSnapshot old_flags;
  if (const auto known = players_.find(player); known != players_.end()) {
    from = known->second.place;
    old_flags = known->second.flags;
  }
  if (player_state) {
    players_.insert_or_assign(player, *player_state);
  } else {
    players_.erase(player);
  }

  News news;
  const auto to = player_state ? std::optional{player_state->place} : std::nullopt;
  if (from != to) {
    tell_of_move(news, player, from, to);
  }
  if (old_flags != (player_state ? player_state->flags : nullptr)) {
    tell_of_presence(news, player, player_state ? &*player_state : nullptr,
                     was_occupied == players_.empty());
  }
  return news;
}

bool ZonePlayers::Audience::review(const std::string& player, const PlayerState* player_state) {
  const bool belongs = player_state != nullptr && std::ranges::all_of(needs, [&](const auto& flag) {
                         return player_state->flags->contains(flag);
                       });
  return belongs ? players.insert(player).second : players.erase(player) > 0;
}

Presence ZonePlayers::presence_for(LifeId life) const {
  Presence presence{.occupied = !players_.empty()};
  if (const auto audience = audiences_.find(life); audience != audiences_.end()) {
    presence.audience.assign(audience->second.players.begin(), audience->second.players.end());
  }
  return presence;
}

void ZonePlayers::tell_of_presence(News& news, const std::string& player,
                                   const PlayerState* player_state, bool occupancy_changed) {
  for (auto& [life, audience] : audiences_) {
    if (audience.review(player, player_state) && !occupancy_changed) {
      news.emplace_back(life, presence_for(life));
    }
  }
  if (occupancy_changed) {
    for (const auto life : watching_presence_) {
      news.emplace_back(life, presence_for(life));
    }
  }
}

void ZonePlayers::tell_of_move(News& news, const std::string& player, std::optional<Pose> from,
                               std::optional<Pose> to) const {
  const auto reached = to ? reach_index_.query(to->ground()) : std::vector<BoxIndex::Key>{};
  for (const auto life : reached) {
    news.emplace_back(LifeId{life}, PlayerMoved{.player = player, .place = to});
  }
  if (from) {
    for (const auto life : reach_index_.query(from->ground())) {
      if (!std::ranges::binary_search(reached, life)) {
        news.emplace_back(LifeId{life}, PlayerMoved{.player = player});
      }
    }
  }
}

}  // namespace populace
