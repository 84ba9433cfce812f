#pragma once

#include <fmt/format.h>
#include <optional>

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// An encounter: each time that it opens, it asks for the sets of its waves, one after another.
struct Waves {
  static constexpr bool watches_waves = true;
  static constexpr RuleTag tag{15};
  struct State {
    bool opened = false;        ///< since its last run began, so that another is to begin
    std::int64_t wave = 0;      ///< the one that runs or is next; 0 between runs
    std::optional<Time> due{};  ///< while that has yet to start
    std::uint64_t serial = 0;   ///< of the last one that was started

    [[nodiscard]] bool has_set() const { return wave > 0 && !due; }
    bool operator==(const State&) const = default;
    BOOST_DESCRIBE_CLASS(State, (), (opened, wave, due, serial), (), ())
  };

  static bool applies(const Blueprint& blueprint) {
    return blueprint.as<EncounterRole>() != nullptr;
  }

  static void on_opening(Context<Waves> encounter) {
    auto run = encounter.state();
    run.opened = run.wave == 0;
    encounter.set_state(run);
  }

  static void on_closed(Context<Waves> encounter) { fail(encounter); }

  /// One that is interrupted begins again when its instance is back.
  static void on_suspended(Context<Waves> encounter) {
    const auto run = encounter.state();
    encounter.set_state({.opened = run.opened || run.wave > 0, .serial = run.serial});
  }

  /// Its request may have been lost with its zone's last node.
  static void on_attached(Context<Waves> encounter) {
    if (encounter.state().has_set()) {
      request_set(encounter, true);
    }
  }

  static void pass_time(Context<Waves> encounter) {
    const auto run = encounter.state();
    if (const auto& end = encounter.wave_end(); run.has_set() && end.serial == run.serial) {
      end.cleared ? go_to_wave(encounter, run.wave + 1, end.time) : fail(encounter);
    }
  }

  static void before_fill(Context<Waves> encounter) {
    if (encounter.state().opened && encounter.conditions().open) {
      write_flag(encounter, false);
      go_to_wave(encounter, 1, encounter.now());
    }
    if (const auto run = encounter.state(); run.due && *run.due <= encounter.now()) {
      // An update may have taken the wave away during its delay.
      run.wave > wave_count(encounter) ? clear(encounter) : start_wave(encounter);
    }
  }

  static std::optional<Time> next_wake(View<Waves> encounter) { return encounter.state().due; }

  static void explain(View<Waves> encounter, Reasons& reasons) {
    const auto run = encounter.state();
    if (run.due) {
      reasons.add(fmt::format("Wave {} of {} starts in {} s.", run.wave, wave_count(encounter),
                              to_seconds(std::max(*run.due - encounter.now(), Duration{}))));
    } else if (run.has_set()) {
      reasons.add(fmt::format("Wave {} of {} is running.", run.wave, wave_count(encounter)));
    } else if (encounter.conditions().open && !run.opened) {
      reasons.add("It has run, and runs again when it next opens.");
    }
  }

  static void adjust_explanation(View<Waves> encounter, Explanation& explanation) {
    const auto due = encounter.state().due;
    const auto opening = encounter.blocks().end_of(BlockKind::closed);
    if (const auto next = due ? due : delayed(encounter, opening); next && encounter.attached()) {
      explanation.next_spawn_seconds = to_seconds(*next - encounter.now());
    }
  }

 private:
  static const std::vector<WaveDefinition>& waves(View<Waves> encounter) {
    return encounter.blueprint().as<EncounterRole>()->waves;
  }
  static std::int64_t wave_count(View<Waves> encounter) { return std::ssize(waves(encounter)); }

  /// When a wave starts if the one before it, or the opening, was at `since`.
  static std::optional<Time> delayed(View<Waves> encounter, std::optional<Time> since,
                                     std::int64_t wave = 1) {
    return since ? std::optional{*since + to_delay(waves(encounter)[wave - 1].delay_seconds)}
                 : since;
  }

  static void go_to_wave(Context<Waves> encounter, std::int64_t wave, Time since) {
    if (wave > wave_count(encounter)) {
      clear(encounter);
      return;
    }
    encounter.set_state(
        {.wave = wave, .due = delayed(encounter, since, wave), .serial = encounter.state().serial});
  }

  static void start_wave(Context<Waves> encounter) {
    const auto run = encounter.state();
    encounter.set_state({.wave = run.wave, .serial = run.serial + 1});
    encounter.raise<WaveStarted>([&](auto& event) { event.wave = run.wave; });
    request_set(encounter, true);
  }

  static void clear(Context<Waves> encounter) {
    encounter.set_state({.serial = encounter.state().serial});
    encounter.raise<EncounterCleared>([](auto& /*event*/) {});
    write_flag(encounter, true);
  }

  static void fail(Context<Waves> encounter) {
    const auto run = encounter.state();
    if (run.has_set()) {
      request_set(encounter, false);
    }
    if (run.wave > 0) {
      encounter.raise<EncounterFailed>([&](auto& event) { event.wave = run.wave; });
    }
    encounter.set_state({.serial = run.serial});
  }

  static void request_set(Context<Waves> encounter, bool runs) {
    const auto run = encounter.state();
    encounter.dispatch(WaveRequest{.id = {.encounter = encounter.life(), .serial = run.serial},
                                   .wave = run.wave,
                                   .runs = runs});
  }

  static void write_flag(Context<Waves> encounter, bool value) {
    if (const auto& flag = encounter.definition().cleared_flag; !flag.empty()) {
      encounter.dispatch(FlagWrite{.flag = flag, .value = value});
    }
  }
};

}  // namespace populace::rule
