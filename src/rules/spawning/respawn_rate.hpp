#pragma once

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <optional>

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// `set_respawn_rate`: delays pass so many times as fast, those that are running included.
struct RespawnRate {
  static constexpr RuleTag tag{6};
  using State = std::optional<double>;  ///< the rate that the slots' deadlines assume; else 1
  static constexpr bool outlasts_resets = true;
  static constexpr bool outlasts_updates = true;

  static bool applies(const Blueprint& /*blueprint*/) { return false; }
  static bool applies_under(const Controls& controls) { return controls.rate != 1; }

  static void pass_time(Context<RespawnRate> spawner) {
    const double before = spawner.state().value_or(1);
    const auto& controls = spawner.controls();
    if (before == controls.rate) {
      return;
    }
    spawner.set_state(controls.rate == 1 ? State{} : controls.rate);
    const auto since = std::min(controls.rate_since.value_or(Time::max()), spawner.present());
    for (const auto index : spawner.slots().indices()) {
      // One that has won its roll waits to retry, which is no delay.
      if (const auto slot = spawner.slots()[index]; slot.due > since && !slot.won_roll) {
        const auto due = since + scaled(*slot.due - since, before / controls.rate);
        spawner.change_slot(index, [&](Slot& waiting) { waiting.due = due; });
      }
    }
  }

  static void adjust_wait(Context<RespawnRate> spawner, const Vacancy& vacancy, Wait& wait) {
    if (wait.due && vacancy.cause != Vacancy::Cause::refusal) {
      wait.due = vacancy.since + scaled(*wait.due - vacancy.since, 1 / spawner.controls().rate);
    }
  }

  static void explain(View<RespawnRate> spawner, Reasons& reasons) {
    if (const double rate = spawner.controls().rate; rate != 1) {
      reasons.add(fmt::format("Its respawn delays pass at {:g} times their usual rate.", rate));
    }
  }

 private:
  /// Rounds up, but not for the error of a division.
  static Duration scaled(Duration delay, double factor) {
    constexpr double noise = 1e-12;
    return Duration{
        std::llround(std::ceil(static_cast<double>(delay.count()) * factor * (1 - noise)))};
  }
};

}  // namespace populace::rule
