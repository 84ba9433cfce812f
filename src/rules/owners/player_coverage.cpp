#include "src/rules/owners/player_coverage.hpp"

namespace populace {

void PlayerCoverage::put_player(const std::string& name, std::optional<Vec2> place, bool eligible) {
  const auto [entry, is_new] = players_.try_emplace(name);
  auto& player = entry->second;
  if (!is_new) {
    short_.erase(&player);
    player_grid_.erase(&player, player.place);
    slot_grid_.for_each_within(player.place, range_, [&](SlotIndex index, Vec2 slot) {
      if (!place || distance(slot, *place) > range_) {
        maybe_uncovered_.insert(index);
      }
    });
  }
  if (!place) {
    players_.erase(entry);
    return;
  }
  player = {.name = entry->first, .place = *place, .eligible = eligible, .slots = wanted_};
  player_grid_.insert(&player, *place);
  std::int64_t slots = 0;
  slot_grid_.for_each_within(*place, range_, [&](SlotIndex, Vec2) { ++slots; });
  set_count(player, slots);
}

void PlayerCoverage::put_slot(SlotIndex index, std::optional<Vec2> place) {
  if (const auto old = slots_.find(index); old != slots_.end()) {
    if (old->second == place) {
      return;
    }
    slot_grid_.erase(index, old->second);
    count_slot(old->second, -1);
    slots_.erase(old);
  }
  if (place) {
    slots_.emplace(index, *place);
    slot_grid_.insert(index, *place);
    if (!count_slot(*place, 1)) {
      maybe_uncovered_.insert(index);
    }
  }
}

std::optional<PlayerCoverage::ShortPlayer> PlayerCoverage::shortest() const {
  if (short_.empty()) {
    return std::nullopt;
  }
  const auto& player = **short_.begin();
  return ShortPlayer{.place = player.place, .lacks = wanted_ - player.slots};
}

bool PlayerCoverage::covers(Vec2 place) const {
  return player_grid_.any_within(place, range_, [](const Player*, Vec2) { return true; });
}

std::vector<SlotIndex> PlayerCoverage::take_uncovered() {
  std::vector<SlotIndex> uncovered;
  for (const auto index : std::exchange(maybe_uncovered_, {})) {
    if (const auto slot = slots_.find(index); slot != slots_.end() && !covers(slot->second)) {
      uncovered.push_back(index);
    }
  }
  return uncovered;
}

void PlayerCoverage::set_count(Player& player, std::int64_t slots) {
  if (player.slots < wanted_) {
    short_.erase(&player);
  }
  player.slots = slots;
  if (player.eligible && slots < wanted_) {
    short_.insert(&player);
  }
}

bool PlayerCoverage::count_slot(Vec2 place, std::int64_t change) {
  bool covered = false;
  player_grid_.for_each_within(place, range_, [&](Player* player, Vec2) {
    set_count(*player, player->slots + change);
    covered = true;
  });
  return covered;
}

}  // namespace populace
