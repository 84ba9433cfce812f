// A spawner's answer to "why is it not spawning?".

#include <algorithm>
#include <array>
#include <fmt/format.h>

#include "src/rules/owners/spawner.hpp"

namespace populace {
namespace {

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

constexpr std::array<std::string_view, std::tuple_size_v<Refusals>> refusers{
    "by the terrain", "by the game's placement policy", "for being too close to a player",
    "by the world"};

}  // namespace

Explanation Spawner::explain() const {
  Explanation explanation{.alive = slots_.counts().alive,
                          .remembered = slots_.remembering(),
                          .spent = slots_.counts().spent,
                          .open = progress_.posture.open,
                          .loaded = progress_.posture.loaded};
  if (const auto next = next_spawn()) {
    explanation.next_spawn_seconds = to_seconds(*next - now_);
  }
  explain_conditions(explanation.reasons);
  explain_slots(explanation);
  return explanation;
}

std::optional<Time> Spawner::next_spawn() const {
  if (!attachment() || !progress_.posture.loaded || !gate_->open() || definition().chance <= 0) {
    return std::nullopt;
  }
  std::optional<Time> next;
  for (const auto index : slots_.indices()) {
    next = earlier(next, next_spawn_of(slots_[index]));
  }
  return next;
}

std::optional<Time> Spawner::next_spawn_of(const Slot& slot) const {
  if (slot.retired || slot.hold == Hold::spent) {
    return std::nullopt;
  }
  const auto& schedule = blueprint().schedule;
  const auto next_opening = [&](Time after) {
    const auto opening = schedule.next_opening(clock_.at(after));
    return opening ? clock_.when(*opening) : std::nullopt;
  };
  const auto game_due = slot.game_due ? clock_.when(*slot.game_due) : now_;
  // A closing empties every slot and frees every kind.
  const bool needs_new_window = slot.populated() || slot.hold == Hold::until_opening ||
                                !has_kind_left(blueprint(), slots_.tally());
  const auto window = needs_new_window ? next_opening(now_) : now_;
  if (!game_due || !window) {
    return std::nullopt;
  }
  const auto ready = std::max({slot.due.value_or(now_), *game_due, *window, now_});
  return schedule.is_open(clock_.at(ready)) ? ready : next_opening(ready);
}

void Spawner::explain_conditions(std::vector<std::string>& reasons) const {
  const auto& when = definition().when;
  const auto game_now = clock_.at(now_);
  if (!attachment()) {
    reasons.emplace_back("No world is attached to its zone.");
  }
  if (!blueprint().schedule.is_open(game_now)) {
    auto window = when.times;
    window.insert(window.end(), when.days.begin(), when.days.end());
    reasons.push_back(
        fmt::format("It is {}, outside its window ({}), which opens on {}.",
                    rules().calendar.describe(game_now), fmt::join(window, ", "),
                    rules().calendar.describe(*blueprint().schedule.next_opening(game_now))));
  }
  if (clock_.speed == 0 && blueprint().uses_game_time()) {
    reasons.emplace_back("The game clock is paused.");
  }
  for (const auto& flag : gate_->missing) {
    reasons.push_back(fmt::format("It needs the flag \"{}\", which is not set.", flag));
  }
  for (const auto& flag : gate_->blocking) {
    reasons.push_back(fmt::format("The flag \"{}\" is set, which closes it.", flag));
  }
  if (attachment() && !progress_.posture.near) {
    const auto* range = blueprint().player_range();
    reasons.push_back(range != nullptr ? fmt::format("No player is within {} of it.", range->load)
                                       : "No player is in its zone.");
  }
  if (!when.player_flags.empty() && presence_->audience.empty()) {
    reasons.push_back(fmt::format("No player in its zone holds \"{}\".",
                                  fmt::join(when.player_flags, "\" and \"")));
  }
}

void Spawner::explain_slots(Explanation& explanation) const {
  std::int64_t for_opening = 0;
  std::int64_t for_game_time = 0;
  std::optional<Time> first_due;
  std::optional<GameTime> first_game_due;
  for (const auto index : slots_.indices()) {
    const auto slot = slots_[index];
    explanation.waiting += slot.waiting() ? 1 : 0;
    if (slot.hold == Hold::until_opening) {
      ++for_opening;
    } else if (slot.game_due) {
      ++for_game_time;
      first_game_due = std::min(*slot.game_due, first_game_due.value_or(*slot.game_due));
    } else {
      first_due = earlier(first_due, slot.due);
    }
  }
  const auto say = [&](std::int64_t count, std::string_view what) {
    if (count > 0) {
      explanation.reasons.push_back(
          fmt::format("{} {}.", counted(count, "slot is", "slots are"), what));
    }
  };
  if (first_due) {
    say(explanation.waiting - for_opening - for_game_time,
        fmt::format("waiting on a timer; the first ends in {} s", to_seconds(*first_due - now_)));
  }
  if (first_game_due) {
    say(for_game_time,
        fmt::format("waiting on the game clock; the first until day {}, {}",
                    Calendar::day(*first_game_due), rules().calendar.describe(*first_game_due)));
  }
  say(for_opening, "waiting for the spawner's next opening");
  say(explanation.spent, "spent, until a reset");
  say(slots_.counts().unanswered, "waiting for the world to answer");
  say(orders_wanted(), "waiting for a turn under the zone's spawn_budget");
  if (!has_kind_left(blueprint(), slots_.tally())) {
    say(slots_.ready(), "empty because every kind is at its max");
  }
  if (definition().count == 0) {
    explanation.reasons.emplace_back("Its count is 0.");
  }
  if (definition().chance < 1 && slots_.counts().populated < definition().count) {
    explanation.reasons.push_back(
        fmt::format("Each spawn has a chance of {:g}%.", definition().chance * 100));
  }
  for (std::size_t by = 0; by < refusals_->size(); ++by) {
    if (refusals_->at(by) > 0) {
      explanation.reasons.push_back(fmt::format(
          "Since its last spawn, {} refused {}.",
          counted(refusals_->at(by), "candidate was", "candidates were"), refusers.at(by)));
    }
  }
}

}  // namespace populace
