#include "src/rules/bookkeeping/zone_players.hpp"

#include <algorithm>

namespace populace {
namespace {

bool holds_all(const FlagSet& flags, const std::vector<std::string>& needs) {
  return std::ranges::all_of(needs, [&](const auto& flag) { return flags.contains(flag); });
}

}  // namespace

Presence ZonePlayers::subscribe(LifeId life, const Subscription& subscription) {
  if (!subscription.presence) {
    return {};
  }
  watching_presence_.insert(life);
  if (const auto& needs = subscription.player_flags; !needs.empty()) {
    const auto [entry, is_new] = audiences_.try_emplace(needs);
    auto& audience = entry->second;
    audience.spawners.insert(life);
    audience_of_[life] = entry;
    if (is_new) {
      for (const auto& [player, player_state] : players_) {
        audience.players.put(player, holds_all(player_state.flags, needs));
      }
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
  if (const auto known = audience_of_.extract(life)) {
    auto& [needs, audience] = *known.mapped();
    audience.spawners.erase(life);
    if (audience.spawners.empty()) {
      untold_.erase(needs);
      audiences_.erase(known.mapped());
    }
  }
  watch(life, std::nullopt);
}

std::optional<Box> ZonePlayers::reach_of(LifeId life) const {
  const auto reach = reaches_.find(life);
  return reach == reaches_.end() ? std::nullopt : std::optional{reach->second};
}

void ZonePlayers::put(const std::string& player, std::optional<PlayerState> player_state) {
  const bool was_occupied = !players_.empty();
  const auto before = players_.extract(player);
  if (player_state) {
    players_.emplace(player, *player_state);
  }
  note_move(player, before ? std::optional{before.mapped().place} : std::nullopt,
            player_state ? std::optional{player_state->place} : std::nullopt);
  note_flags(player, player_state ? &player_state->flags : nullptr,
             was_occupied == players_.empty());
}

void ZonePlayers::move(const std::string& player, Pose place) {
  if (const auto known = players_.find(player); known != players_.end()) {
    note_move(player, std::exchange(known->second.place, place), place);
  }
}

void ZonePlayers::set_flag(const std::string& player, const std::string& flag, bool value) {
  const auto known = players_.find(player);
  if (known != players_.end() && known->second.flags.put(flag, value)) {
    note_flags(player, &known->second.flags, false);
  }
}

ZonePlayers::News ZonePlayers::take_news(Time now) {
  if (!untold_.empty() && next_audiences_ <= now) {
    next_audiences_ = now + audience_interval_;
    std::set<LifeId> concerned;
    for (const auto& needs : std::exchange(untold_, {})) {
      const auto& spawners = audiences_.at(needs).spawners;
      concerned.insert(spawners.begin(), spawners.end());
    }
    note_presence(concerned);
  }
  for (const auto& [life, changes] : news_) {
    place_in_news_.erase(life);  // `clear` would take the time of its largest size
  }
  return std::exchange(news_, {});
}

void ZonePlayers::note_move(const std::string& player, std::optional<Pose> from,
                            std::optional<Pose> to) {
  if (from == to) {
    return;
  }
  const auto reached = to ? reach_index_.query(to->ground()) : std::vector<BoxIndex::Key>{};
  for (const auto life : reached) {
    note(LifeId{life}, PlayerMoved{.player = player, .place = to});
  }
  if (from) {
    for (const auto life : reach_index_.query(from->ground())) {
      if (!std::ranges::binary_search(reached, life)) {
        note(LifeId{life}, PlayerMoved{.player = player});
      }
    }
  }
}

void ZonePlayers::note_flags(const std::string& player, const FlagSet* flags,
                             bool occupancy_changed) {
  std::set<LifeId> concerned;
  for (auto& [needs, audience] : audiences_) {
    if (!audience.players.put(player, flags != nullptr && holds_all(*flags, needs))) {
      continue;
    }
    if (audience.players.size() > small_audience) {
      untold_.insert(needs);
    } else {
      untold_.erase(needs);
      concerned.insert(audience.spawners.begin(), audience.spawners.end());
    }
  }
  note_presence(occupancy_changed ? watching_presence_ : concerned);
}

void ZonePlayers::note_presence(const std::set<LifeId>& spawners) {
  for (const auto life : spawners) {
    note(life, presence_for(life));
  }
}

void ZonePlayers::note(LifeId life, PlayerChange::Seen seen) {
  const auto [place, is_first] = place_in_news_.try_emplace(life, news_.size());
  if (is_first) {
    news_.emplace_back().first = life;
  }
  news_[place->second].second.push_back({.seen = std::move(seen), .headcount = headcount()});
}

Presence ZonePlayers::presence_for(LifeId life) const {
  const auto known = audience_of_.find(life);
  return {.occupied = !players_.empty(),
          .audience = known == audience_of_.end() ? NameSet{} : known->second->second.players};
}

}  // namespace populace
