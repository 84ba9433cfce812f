#include "src/rules/boss_cycle.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace populace {

BossCycle::BossCycle(BossDefinition definition)
    : definition_{std::move(definition)},
      progress_{.days_to_spawn = definition_.first_days.value_or(definition_.respawn_days)} {
  assert(!definition_.lairs.empty());
}

BossCycle::BossCycle(BossDefinition definition, BossProgress progress)
    : definition_{std::move(definition)}, progress_{progress} {
  assert(progress_.lair < definition_.lairs.size());
  keep_within_bounds();
}

BossAction BossCycle::start(bool anchor_present) {
  return progress_.days_to_spawn == 0 ? turn_days(1, anchor_present) : BossAction::nothing;
}

BossAction BossCycle::turn_days(std::int64_t turns, bool anchor_present) {
  const bool waiting = progress_.state == BossState::counting || progress_.state == BossState::due;
  if (!definition_.enabled || !waiting || turns <= 0) {
    return BossAction::nothing;
  }
  if (turns < progress_.days_to_spawn) {
    progress_.days_to_spawn -= turns;
    return BossAction::nothing;
  }
  // One attempt is enough for any number of days: more would have the same result.
  if (lair().anchor.empty()) {
    enter(BossState::active);
    return BossAction::spawn;
  }
  enter(anchor_present ? BossState::buried : BossState::due);
  return anchor_present ? BossAction::announce_buried : BossAction::nothing;
}

BossAction BossCycle::release(bool anchor_present) {
  if (!can_release(anchor_present)) {
    return BossAction::nothing;
  }
  enter(BossState::active);
  return BossAction::spawn;
}

void BossCycle::lose_anchor() {
  if (progress_.state == BossState::buried) {
    enter(BossState::due);
  }
}

bool BossCycle::remove_entity(bool defeated) {
  if (progress_.state != BossState::active) {
    return false;
  }
  enter(BossState::counting);
  if (defeated) {
    raise_power();
    progress_.lair = static_cast<std::uint32_t>((progress_.lair + 1) % definition_.lairs.size());
  }
  return defeated;
}

std::int64_t BossCycle::raise_power() {
  if (progress_.power < definition_.max_power) {
    ++progress_.power;
  }
  return progress_.power;
}

void BossCycle::redefine(BossDefinition definition) {
  if (definition == definition_) {
    return;
  }
  const Lair before = lair();
  definition_ = std::move(definition);
  const auto& lairs = definition_.lairs;
  if (progress_.lair >= lairs.size() || lair().name != before.name) {
    const auto kept = std::ranges::find(lairs, before.name, &Lair::name);
    progress_.lair = kept == lairs.end() ? 0 : static_cast<std::uint32_t>(kept - lairs.begin());
  }
  if (lair().zone != before.zone || lair().anchor != before.anchor) {
    lose_anchor();
  }
  if (progress_.state == BossState::buried || progress_.state == BossState::active) {
    progress_.days_to_spawn = definition_.respawn_days;
  }
  keep_within_bounds();
}

BossStatus BossCycle::status(std::optional<EntityId> entity, bool anchor_present) const {
  return {.state = progress_.state,
          .days_to_spawn = progress_.days_to_spawn,
          .power = progress_.power,
          .lair = lair().name,
          .entity = progress_.state == BossState::active ? entity : std::nullopt,
          .can_release = can_release(anchor_present)};
}

bool BossCycle::can_release(bool anchor_present) const {
  const bool ready = progress_.state == BossState::buried || progress_.state == BossState::due;
  return definition_.enabled && ready && anchor_present && !lair().anchor.empty();
}

void BossCycle::enter(BossState state) {
  progress_.state = state;
  progress_.days_to_spawn = state == BossState::due ? 0 : definition_.respawn_days;
}

void BossCycle::keep_within_bounds() {
  progress_.days_to_spawn = std::min(progress_.days_to_spawn, definition_.respawn_days);
  progress_.power = std::min(progress_.power, definition_.max_power);
}

}  // namespace populace
