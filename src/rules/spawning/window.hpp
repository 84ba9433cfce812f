#pragma once

#include <fmt/format.h>
#include <functional>
#include <optional>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `when.times` and `when.days`: open only in some windows of the game clock.
///
/// A spawner is not woken while it is unloaded, so `window_checked_at` says up to when the edges of
/// its windows have been dealt with.
struct Window {
  static constexpr bool watches_clock = true;
  static constexpr auto block_kind = BlockKind::closed;

  static bool applies(const Blueprint& blueprint) { return !blueprint.windows->always_open(); }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    const auto when = path / "when";
    check_each(check, spawner.when.times, when / "times", std::mem_fn(&Checker::window));
    check_each(check, spawner.when.days, when / "days", std::mem_fn(&Checker::weekday));
  }

  static std::optional<Block> block(View<Window> spawner) {
    if (spawner.blueprint().windows->is_open(spawner.game_time())) {
      return std::nullopt;
    }
    return Block{.until = next_opening(spawner)};
  }

  static void explain_block(View<Window> spawner, Reasons& reasons) {
    const auto& when = spawner.definition().when;
    const auto& calendar = spawner.settings().calendar;
    auto window = when.times;
    window.insert(window.end(), when.days.begin(), when.days.end());
    const auto opening = *spawner.blueprint().windows->next_opening(spawner.game_time());
    reasons.add(fmt::format("It is {}, outside its window ({}), which opens on {}.",
                            calendar.describe(spawner.game_time()), fmt::join(window, ", "),
                            calendar.describe(opening)));
  }

  static std::optional<Time> next_opening(View<Window> spawner) {
    return spawner.clock().when(*spawner.blueprint().windows->next_opening(spawner.game_time()));
  }

  static std::optional<Time> next_deadline(View<Window> spawner) {
    return spawner.clock().when(*spawner.blueprint().windows->next_closing(spawner.game_time()));
  }

  static void pass_time(Context<Window> spawner) {
    auto& checked_at = spawner.conditions().window_checked_at;
    const auto now = spawner.game_time();
    if (!checked_at) {
      checked_at = now;
      return;
    }
    const auto& windows = *spawner.blueprint().windows;
    const bool closed = *windows.next_closing(*checked_at) <= now;
    const bool opened = *windows.next_opening(*checked_at) <= now;
    if (closed && spawner.conditions().open) {
      spawner.close();
    }
    if (opened_since(spawner, *checked_at)) {
      spawner.note_opening();
    }
    if (closed || opened) {
      checked_at = now;  // only then, so that an idle input changes no row
    }
  }

  /// Entities stay if a jump lands in a window, but one that began on the way is a next window.
  static void on_clock_changed(Context<Window> spawner) {
    if (auto& checked_at = spawner.conditions().window_checked_at) {
      if (opened_since(spawner, *checked_at)) {
        spawner.note_opening();
      }
      checked_at = spawner.game_time();
    }
  }

  static void on_redefined(Context<Window> spawner) {
    spawner.conditions().window_checked_at =
        applies(spawner.blueprint()) ? std::optional{spawner.game_time()} : std::nullopt;
  }

  /// A removal may be reported so late that the next window has come.
  static void adjust_wait(Context<Window> spawner, const Vacancy& vacancy, Wait& wait) {
    if (wait.hold == Hold::until_opening &&
        opened_since(spawner, spawner.clock().at(vacancy.since))) {
      wait.hold = Hold::none;
    }
  }

 private:
  /// Whether a window has begun since `time`, and no other rule keeps the spawner closed.
  static bool opened_since(View<Window> spawner, GameTime time) {
    return *spawner.blueprint().windows->next_opening(time) <= spawner.game_time() &&
           spawner.blocks().count(BlockKind::closed) == (block(spawner) ? 1 : 0);
  }
};

}  // namespace populace::rule
