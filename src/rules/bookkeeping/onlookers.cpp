#include "src/rules/bookkeeping/onlookers.hpp"

#include <algorithm>

namespace populace {

Presence Onlookers::enrol(LifeId life, const Subscription& subscription) {
  if (!subscription.presence) {
    return {};
  }
  watching_presence_.insert(life);
  if (const auto& needs = subscription.player_flags; !needs.empty()) {
    auto& audience = audiences_[life] = {.needs = needs};
    for (const auto& [player, onlooker] : players_) {
      audience.review(player, &onlooker);
    }
  }
  return presence_for(life);
}

Neighbourhood Onlookers::watch(LifeId life, std::optional<Box> reach) {
  if (const auto old = reaches_.extract(life)) {
    reach_index_.remove(old.mapped(), number(life));
  }
  Neighbourhood neighbourhood{.reach = reach};
  if (reach) {
    reaches_.emplace(life, *reach);
    reach_index_.insert(*reach, number(life));
    for (const auto& [player, onlooker] : players_) {
      if (reach->contains(onlooker.place)) {
        neighbourhood.players.emplace(player, onlooker.place);
      }
    }
  }
  return neighbourhood;
}

void Onlookers::withdraw(LifeId life) {
  watching_presence_.erase(life);
  audiences_.erase(life);
  watch(life, std::nullopt);
}

std::optional<Box> Onlookers::reach_of(LifeId life) const {
  const auto reach = reaches_.find(life);
  return reach == reaches_.end() ? std::nullopt : std::optional{reach->second};
}

Onlookers::News Onlookers::put(const std::string& player, std::optional<Onlooker> onlooker) {
  const bool was_occupied = !players_.empty();
  std::optional<Vec2> from;
  FlagSnapshot old_flags;
  if (const auto known = players_.find(player); known != players_.end()) {
    from = known->second.place;
    old_flags = known->second.flags;
  }
  if (onlooker) {
    players_.insert_or_assign(player, *onlooker);
  } else {
    players_.erase(player);
  }

  News news;
  const auto to = onlooker ? std::optional{onlooker->place} : std::nullopt;
  if (from != to) {
    tell_of_move(news, player, from, to);
  }
  if (old_flags != (onlooker ? onlooker->flags : nullptr)) {
    tell_of_presence(news, player, onlooker ? &*onlooker : nullptr,
                     was_occupied == players_.empty());
  }
  return news;
}

bool Onlookers::Audience::review(const std::string& player, const Onlooker* onlooker) {
  const bool belongs = onlooker != nullptr && std::ranges::all_of(needs, [&](const auto& flag) {
                         return onlooker->flags->contains(flag);
                       });
  return belongs ? players.insert(player).second : players.erase(player) > 0;
}

Presence Onlookers::presence_for(LifeId life) const {
  Presence presence{.occupied = !players_.empty()};
  if (const auto audience = audiences_.find(life); audience != audiences_.end()) {
    presence.audience.assign(audience->second.players.begin(), audience->second.players.end());
  }
  return presence;
}

void Onlookers::tell_of_presence(News& news, const std::string& player, const Onlooker* onlooker,
                                 bool occupancy_changed) {
  for (auto& [life, audience] : audiences_) {
    if (audience.review(player, onlooker) && !occupancy_changed) {
      news.emplace_back(life, presence_for(life));
    }
  }
  if (occupancy_changed) {
    for (const auto life : watching_presence_) {
      news.emplace_back(life, presence_for(life));
    }
  }
}

void Onlookers::tell_of_move(News& news, const std::string& player, std::optional<Vec2> from,
                             std::optional<Vec2> to) const {
  const auto reached = to ? reach_index_.query(*to) : std::vector<BoxIndex::Key>{};
  for (const auto life : reached) {
    news.emplace_back(LifeId{life}, Sighting{.player = player, .place = to});
  }
  if (from) {
    for (const auto life : reach_index_.query(*from)) {
      if (!std::ranges::binary_search(reached, life)) {
        news.emplace_back(LifeId{life}, Sighting{.player = player});
      }
    }
  }
}

}  // namespace populace
