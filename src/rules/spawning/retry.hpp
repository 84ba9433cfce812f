#pragma once

#include <algorithm>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `retry_seconds`: the wait after a refused or declined placement.
struct Retry {
  static constexpr auto range = bounds::delay;

  static bool applies(const Blueprint& blueprint) {
    return blueprint.definition.retry_seconds.has_value();
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check.within(spawner.retry_seconds.value_or(0), range, path / "retry_seconds");
  }

  static void adjust_wait(Context<Retry> spawner, const Vacancy& vacancy, Wait& wait) {
    if (vacancy.cause == Vacancy::Cause::refusal) {
      wait.due = vacancy.since + to_delay(*spawner.definition().retry_seconds);
    }
  }

  static void explain(View<Retry> spawner, Reasons& reasons) {
    const auto retries = [&](SlotIndex index) {
      const auto slot = spawner.slots()[index];
      return slot.won_roll && slot.due;
    };
    reasons.add_slots(std::ranges::count_if(spawner.slots().indices(), retries),
                      "waiting for retry_seconds after a refused placement");
  }
};

}  // namespace populace::rule
