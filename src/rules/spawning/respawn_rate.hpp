#pragma once

#include <algorithm>
#include <boost/describe/class.hpp>
#include <cmath>
#include <cstdint>
#include <fmt/format.h>

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

struct AppliedRate {
  double rate = 1;           ///< that the slots' deadlines assume
  std::uint64_t serial = 0;  ///< of the last step that they reflect

  bool operator==(const AppliedRate&) const = default;
};
BOOST_DESCRIBE_STRUCT(AppliedRate, (), (rate, serial))

/// `set_respawn_rate`: delays pass so many times as fast, those that are running included.
struct RespawnRate {
  static constexpr RuleTag tag{6};
  using State = AppliedRate;
  static constexpr bool outlasts_resets = true;
  static constexpr bool outlasts_updates = true;

  static bool applies(const Blueprint& /*blueprint*/) { return false; }
  static bool applies_under(const Controls& controls) { return controls.has_rate(); }

  static void pass_time(Context<RespawnRate> spawner) {
    const auto& controls = spawner.controls();
    const State before = spawner.state();
    auto applied = before;
    for (const auto& step : controls.rate_steps) {
      if (step.serial > applied.serial) {
        rescale(spawner, std::min(step.time, spawner.present()), applied.rate / step.rate);
        applied = {.rate = step.rate, .serial = step.serial};
      }
    }
    // The step to the present rate may be too old to be listed.
    rescale(spawner, spawner.present(), applied.rate / controls.rate);
    applied =
        controls.has_rate() ? State{.rate = controls.rate, .serial = applied.serial} : State{};
    if (applied != before) {
      spawner.set_state(applied);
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
  /// Multiplies what was left of each delay at `since`.
  static void rescale(Context<RespawnRate> spawner, Time since, double factor) {
    if (factor == 1) {
      return;
    }
    for (const auto index : spawner.slots().indices()) {
      // One that has won its roll waits to retry, which is no delay.
      if (const auto slot = spawner.slots()[index]; slot.due > since && !slot.won_roll) {
        const auto due = since + scaled(*slot.due - since, factor);
        spawner.change_slot(index, [&](Slot& waiting) { waiting.due = due; });
      }
    }
  }

  /// Rounds up, but not for the error of a division.
  static Duration scaled(Duration delay, double factor) {
    constexpr double noise = 1e-12;
    return Duration{
        std::llround(std::ceil(static_cast<double>(delay.count()) * factor * (1 - noise)))};
  }
};

}  // namespace populace::rule
