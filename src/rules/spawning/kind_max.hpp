#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// A kind's `max`: while every kind has reached its own, the other slots stay empty.
struct KindMax {
  static constexpr auto block_kind = BlockKind::held;

  static bool applies(const Blueprint& blueprint) {
    return std::ranges::any_of(blueprint.definition.kinds,
                               [](const WeightedKind& kind) { return kind.max.has_value(); });
  }

  static bool queues_slots(const SpawnerDefinition& spawner) {
    std::int64_t room = 0;
    for (const auto& kind : spawner.kinds) {
      room += kind.weight > 0 ? kind.max.value_or(spawner.count) : 0;
    }
    return room < spawner.count;
  }

  static std::optional<Block> block(View<KindMax> spawner) {
    return block_unless(has_kind_left(spawner.blueprint(), spawner.slots().tally()));
  }

  static void explain_block(View<KindMax> spawner, Reasons& reasons) {
    reasons.add_slots(spawner.slots().ready(), "empty because every kind is at its max");
  }
};

}  // namespace populace::rule
