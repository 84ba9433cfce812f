#pragma once

#include <algorithm>
#include <optional>

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// While the other rules leave no kind to take or to draw, the empty slots stay so.
struct NoKindLeft {
  static constexpr auto block_kind = BlockKind::held;

  static bool applies(const Blueprint& blueprint) {
    const auto& kinds = blueprint.definition.kinds;
    return !kinds.empty() && !draws_only_at_points(blueprint.definition) &&
           std::ranges::all_of(kinds, [](const WeightedKind& kind) {
             return kind.weight == 0 || kind.max || kind.cooldown_seconds > 0;
           });
  }

  static bool queues_slots(const SpawnerDefinition& spawner) {
    std::int64_t room = 0;
    for (const auto& kind : spawner.kinds) {
      room += kind.weight > 0 ? kind.max.value_or(spawner.count) : kind.min;
    }
    return room < spawner.count;
  }

  static std::optional<Block> block(View<NoKindLeft> spawner) {
    const auto kinds = spawner.kinds();
    auto first_free = Time::max();
    for (std::size_t index = 0; index < kinds.size(); ++index) {
      if (kinds[index].required || spawner.definition().kinds[index].weight > 0) {
        first_free = std::min(first_free, kinds[index].barred_until);
      }
    }
    return first_free == Time::min() ? std::nullopt : std::optional{Block{.until = first_free}};
  }

  static void explain_block(View<NoKindLeft> spawner, Reasons& reasons) {
    const bool for_good = block(spawner)->until == Time::max();
    const auto is_only_taken = [](const WeightedKind& kind) {
      return kind.weight == 0 && kind.min > 0;
    };
    const auto* none_left =
        std::ranges::any_of(spawner.definition().kinds, is_only_taken)
            ? "empty because every kind is at its max, or at its min with no weight"
            : "empty because every kind is at its max";
    reasons.add_slots(spawner.slots().ready(),
                      for_good ? none_left : "waiting for a kind's cooldown to end");
  }

 private:
  static bool draws_only_at_points(const SpawnerDefinition& spawner) {
    const auto has_own_kinds = [](const SpawnPoint& point) {
      return !is_listed(point) || !point.kinds.empty();
    };
    return !spawner.points.empty() && std::ranges::all_of(spawner.points, has_own_kinds);
  }
};

}  // namespace populace::rule
