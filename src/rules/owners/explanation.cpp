#include "src/rules/owners/explanation.hpp"

#include <algorithm>
#include <array>
#include <fmt/core.h>
#include <optional>

namespace populace {
namespace {

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

constexpr std::array<std::string_view, std::tuple_size_v<RefusalCounts>> refusers{
    "by the terrain",
    "by the game's placement policy",
    "for being too close to a player",
    "by the world",
    "for being too close to another of its entities",
    "for lying outside its area"};

constexpr std::string_view refusal_counts_opening = "Since its last spawn, ";
constexpr std::string_view retrying_slots_opening = "No place was found for ";

}  // namespace

void Reasons::add_slots(std::int64_t count, std::string_view what) {
  if (count > 0) {
    add(fmt::format("{} {}.", counted(count, "slot is", "slots are"), what));
  }
}

std::int64_t explain_waits(const Slots& slots, Time now, const Calendar& calendar,
                           Reasons& reasons) {
  std::int64_t for_opening = 0;
  std::int64_t for_refill = 0;
  std::int64_t for_game_time = 0;
  std::int64_t for_timer = 0;
  auto first_due = Time::max();
  auto first_game_due = GameTime::max();
  for (const auto index : slots.indices()) {
    if (const auto slot = slots[index]; slot.hold == Hold::until_opening) {
      ++for_opening;
    } else if (slot.hold == Hold::until_refill) {
      ++for_refill;
    } else if (slot.game_due) {
      ++for_game_time;
      first_game_due = std::min(first_game_due, *slot.game_due);
    } else if (slot.timer()) {
      ++for_timer;
      first_due = std::min(first_due, *slot.timer());
    }
  }
  if (for_timer > 0) {
    reasons.add_slots(for_timer, fmt::format("waiting on a timer; the first ends in {} s",
                                             to_seconds(first_due - now)));
  }
  if (for_game_time > 0) {
    reasons.add_slots(
        for_game_time,
        fmt::format("waiting on the game clock; the first until day {}, {}",
                    Calendar::day(first_game_due), calendar.describe(first_game_due)));
  }
  reasons.add_slots(for_opening, "waiting for the spawner's next opening");
  reasons.add_slots(for_refill, "waiting until fewer entities than refill_below are left");
  reasons.add_slots(slots.counts().spent, "spent, until a reset");
  reasons.add_slots(slots.counts().unanswered, "waiting for the world to answer");
  return for_opening + for_refill + for_game_time + for_timer;
}

void explain_refusals(const RefusalCounts& refusals, const Slots& slots, Reasons& reasons) {
  if (refusals == RefusalCounts{}) {
    const auto retrying = std::ranges::count_if(slots.indices(), [&](SlotIndex index) {
      const auto slot = slots[index];
      return slot.won_roll && slot.waiting();
    });
    if (retrying > 0) {
      reasons.add(fmt::format("{}{}.", retrying_slots_opening, counted(retrying, "slot", "slots")));
    }
  }
  for (std::size_t by = 0; by < refusals.size(); ++by) {
    if (refusals.at(by) > 0) {
      reasons.add(fmt::format("{}{} refused {}.", refusal_counts_opening,
                              counted(refusals.at(by), "candidate was", "candidates were"),
                              refusers.at(by)));
    }
  }
}

bool is_refusal_reason(std::string_view reason) {
  return reason.starts_with(refusal_counts_opening) || reason.starts_with(retrying_slots_opening);
}

}  // namespace populace
