#include "src/rules/owners/paced_set.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "src/rules/owners/picker.hpp"

namespace populace {

void PacedSet::fill() {
  auto& pace = progress_.pace;
  if (attachment()) {
    restore_remembered();
    pace.origin = pace.origin.value_or(now_);
    if (paced()) {
      spawn_on_beats();
    } else if (to_come() > 0 && *pace.origin <= now_) {
      spawn_a_round();
    }
  }
  // A released entity counts until the world has taken it over.
  if (to_come() == 0 && slots_.counts().populated == 0 && slots_.counts().occupied == 0) {
    auto cleared = stamped<SpawnSetCleared>();
    cleared.defeated = pace.defeated;
    raise(std::move(cleared));
    end(Dismissal{});
  }
}

std::optional<Time> PacedSet::next_deadline() {
  const auto next = time_of_beat(progress_.pace.beat);
  const bool waits_for_budget = orders_wanted() > 0 && next <= now_;
  return to_come() > 0 && !waits_for_budget ? std::optional{next} : std::nullopt;
}

std::int64_t PacedSet::backlog() const {
  if (time_of_beat(progress_.pace.beat) > now_) {
    return slots_.remembering();
  }
  const auto overdue = static_cast<double>((now_ - time_of_beat(progress_.pace.beat)).count());
  const auto beats = 1 + static_cast<std::int64_t>(overdue / interval_in_milliseconds());
  return slots_.remembering() + (paced() ? std::min(beats, to_come()) : to_come());
}

void PacedSet::on_attached() {
  // Intervals that passed with no world attached are skipped, not spawned in a burst.
  if (auto& pace = progress_.pace; pace.origin && time_of_beat(pace.beat) < now_) {
    pace.origin = now_;
    pace.beat = 0;
  }
}

void PacedSet::on_declined(SlotIndex /*index*/) {
  --progress_.pace.ordered;
  back_off();
}

void PacedSet::on_removed(SlotIndex /*index*/, bool defeated, Time /*when*/) {
  progress_.pace.defeated += defeated ? 1 : 0;
}

bool PacedSet::paced() const { return blueprint().as<SetRole>()->pacing_seconds > 0; }

std::int64_t PacedSet::to_come() const { return definition().count - progress_.pace.ordered; }

double PacedSet::interval_in_milliseconds() const {
  return std::max(1.0, blueprint().as<SetRole>()->pacing_seconds * std::milli::den);
}

Time PacedSet::time_of_beat(std::int64_t beat) const {
  return *progress_.pace.origin +
         Duration{std::llround(static_cast<double>(beat) * interval_in_milliseconds())};
}

void PacedSet::spawn_on_beats() {
  while (to_come() > 0 && may_order() && time_of_beat(progress_.pace.beat) <= now_) {
    ++progress_.pace.beat;
    if (!try_spawn()) {
      back_off();
    }
  }
}

void PacedSet::spawn_a_round() {
  std::int64_t refused_in_a_row = 0;
  for (auto tries = to_come();
       tries > 0 && may_order() && refused_in_a_row < settings().options.refusals_per_round;
       --tries) {
    refused_in_a_row = try_spawn() ? 0 : refused_in_a_row + 1;
  }
  if (to_come() > 0 && may_order()) {
    back_off();
  }
}

bool PacedSet::try_spawn() {
  RefusalCounts refusals{};
  const PlacementOptions placement{.judged = !definition().points.empty()};
  auto body = Picker{setup_, slots_.tally(), random_, placement}.pick(refusals);
  if (!body) {
    raise_refusal(settings().placement_attempts);
    return false;
  }
  const auto free = slots_.first_ready();
  order(free ? *free : slots_.add(), std::move(*body));
  ++progress_.pace.ordered;
  return true;
}

void PacedSet::back_off() {
  auto& pace = progress_.pace;
  const auto earliest = now_ + settings().tick;
  if (!paced()) {
    pace.origin = earliest;
    return;
  }
  const auto elapsed = static_cast<double>((earliest - *pace.origin).count());
  pace.beat = std::max(pace.beat, static_cast<std::int64_t>(elapsed / interval_in_milliseconds()));
  while (time_of_beat(pace.beat) < earliest) {
    ++pace.beat;
  }
}

}  // namespace populace
