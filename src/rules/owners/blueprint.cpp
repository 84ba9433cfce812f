#include "src/rules/owners/blueprint.hpp"

#include <algorithm>
#include <utility>

namespace populace {

Blueprint::Blueprint(Plan plan, const Calendar& calendar)
    : Plan{std::move(plan)}, area{definition}, schedule{definition.when, calendar} {}

const Payload& Blueprint::appearance_of(std::string_view kind) const {
  const auto own = std::ranges::find(definition.kinds, kind, &WeightedKind::kind);
  return own != definition.kinds.end() && own->appearance ? own->appearance : definition.appearance;
}

bool Blueprint::asks_placement() const {
  return as<BossRole>() == nullptr && (as<SetRole>() == nullptr || !definition.points.empty());
}

bool Blueprint::shares_points() const {
  return as<SetRole>() != nullptr || definition.radius > 0 ||
         std::ssize(definition.points) < definition.count;
}

bool Blueprint::kinds_limit_count() const {
  std::int64_t room = 0;
  for (const auto& kind : definition.kinds) {
    room += kind.weight > 0 ? kind.max.value_or(definition.count) : 0;
  }
  return !definition.kinds.empty() && room < definition.count;
}

bool Blueprint::uses_game_time() const {
  return !schedule.always_open() || as<BossRole>() != nullptr ||
         (definition.respawn && std::holds_alternative<RespawnAfter>(*definition.respawn));
}

bool Blueprint::watches_presence() const {
  return !definition.when.player_flags.empty() ||
         (definition.proximity && std::holds_alternative<PlayerIn>(*definition.proximity));
}

const PlayerWithin* Blueprint::player_range() const {
  return definition.proximity ? std::get_if<PlayerWithin>(&*definition.proximity) : nullptr;
}

std::optional<Box> Blueprint::reach(const Box& extent) const {
  const auto* range = player_range();
  if (range == nullptr && definition.avoid_players <= 0) {
    return std::nullopt;
  }
  // The bounds are inclusive, so rounding must not shave a player off the edge.
  constexpr double slack = 1e-3;
  const double unload = range != nullptr ? range->unload_distance() : 0;
  return extent.grown(std::max(unload, definition.avoid_players) + slack);
}

}  // namespace populace
