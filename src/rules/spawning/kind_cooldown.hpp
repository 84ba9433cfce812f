#pragma once

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <string>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// A kind's `cooldown_seconds`: after one is defeated, it is neither drawn nor taken for this long.
struct KindCooldown {
  static constexpr auto range = bounds::delay;
  static constexpr RuleTag tag{11};
  using State = std::map<std::string, Time>;  ///< when each kind's cooldown ends

  static bool applies(const Blueprint& blueprint) {
    return std::ranges::any_of(blueprint.definition.kinds,
                               [](const WeightedKind& kind) { return kind.cooldown_seconds > 0; });
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check_each(check, spawner.kinds, path / "kinds",
               [](Checker& each, const WeightedKind& kind, const FieldPath& at) {
                 each.within(kind.cooldown_seconds, range, at / "cooldown_seconds");
               });
  }

  static void on_vacancy(Context<KindCooldown> spawner, const Vacancy& vacancy) {
    if (!vacancy.had_entity() || !vacancy.like_defeat()) {
      return;
    }
    auto ends = spawner.state();
    std::erase_if(ends, [&](const auto& cooldown) { return cooldown.second <= spawner.now(); });
    const auto& kinds = spawner.definition().kinds;
    const auto kind = std::ranges::find(kinds, vacancy.body->kind, &WeightedKind::kind);
    if (kind != kinds.end() && kind->cooldown_seconds > 0) {
      auto& end = ends[kind->kind];
      end = std::max(end, vacancy.since + to_delay(kind->cooldown_seconds));
    }
    spawner.set_state(ends);
  }

  static void adjust_kinds(View<KindCooldown> spawner, KindChoice& kinds) {
    const auto ends = spawner.state();
    for (std::size_t index = 0; index < kinds.size(); ++index) {
      const auto& kind = spawner.definition().kinds[index];
      const auto end = kind.cooldown_seconds > 0 ? ends.find(kind.kind) : ends.end();
      if (end != ends.end() && end->second > spawner.now()) {
        kinds[index].barred_until = std::max(kinds[index].barred_until, end->second);
      }
    }
  }

  static void explain(View<KindCooldown> spawner, Reasons& reasons) {
    for (const auto& [kind, end] : spawner.state()) {
      if (end > spawner.now()) {
        reasons.add(fmt::format("The kind \"{}\" is on cooldown for another {} s.", kind,
                                to_seconds(end - spawner.now())));
      }
    }
  }
};

}  // namespace populace::rule
