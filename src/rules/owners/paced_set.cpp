#include "src/rules/owners/paced_set.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "messages/earlier.hpp"
#include "src/rules/owners/each_rule.hpp"

namespace populace {

PacedSet::PacedSet(OwnerSetup setup, StoredOwner stored, std::optional<Attachment> attachment,
                   Surroundings surroundings)
    : RuledOwner{std::move(setup), std::move(stored), attachment} {
  subscribe(std::move(surroundings));
}

void PacedSet::fill() {
  auto& pace = progress_.pace;
  if (attachment()) {
    each_rule([&]<rule::BeforeFill Rule>(Rule) { Rule::before_fill({*this, now_}); });
    restore_remembered();
    pace.origin = pace.origin.value_or(now_);
    if (paced()) {
      spawn_on_beats();
    } else if (to_come() > 0 && *pace.origin <= now_) {
      spawn_a_round();
    }
    if (const auto blocks = blocks_at(now_); !blocks.allow_spawns()) {
      skip_beats_before(blocks.next_change().value_or(now_));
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
  const auto beat = time_of_beat(progress_.pace.beat);
  const bool waits_for_more =
      beat <= now_ && (orders_wanted() > 0 || !blocks_at(now_).allow_spawns());
  return earlier(to_come() > 0 && !waits_for_more ? std::optional{beat} : std::nullopt,
                 next_rule_wake());
}

std::int64_t PacedSet::backlog() const {
  if (time_of_beat(progress_.pace.beat) > now_ || !blocks_at(now_).allow_spawns()) {
    return slots_.remembering();
  }
  const auto overdue = static_cast<double>((now_ - time_of_beat(progress_.pace.beat)).count());
  const auto beats = 1 + static_cast<std::int64_t>(overdue / interval_in_milliseconds());
  return slots_.remembering() + (paced() ? std::min(beats, to_come()) : to_come());
}

void PacedSet::on_attached() {
  skip_beats_before(now_);
  RuledOwner::on_attached();
}

void PacedSet::on_vacated(const Vacancy& vacancy) {
  if (vacancy.cause == Vacancy::Cause::refusal) {
    --progress_.pace.ordered;
    back_off();
  } else if (vacancy.cause == Vacancy::Cause::defeat) {
    ++progress_.pace.defeated;
  }
  RuledOwner::on_vacated(vacancy);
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

bool PacedSet::may_spawn() const { return may_order() && blocks_at(now_).allow_spawns(); }

void PacedSet::skip_beats_before(Time time) {
  if (auto& pace = progress_.pace; pace.origin && time_of_beat(pace.beat) < time) {
    pace.origin = time;
    pace.beat = 0;
  }
}

void PacedSet::spawn_on_beats() {
  while (to_come() > 0 && may_spawn() && time_of_beat(progress_.pace.beat) <= now_) {
    ++progress_.pace.beat;
    if (!try_spawn()) {
      back_off();
    }
  }
}

void PacedSet::spawn_a_round() {
  std::int64_t refused_in_a_row = 0;
  for (auto tries = to_come();
       tries > 0 && may_spawn() && refused_in_a_row < settings().options.refusals_per_round;
       --tries) {
    refused_in_a_row = try_spawn() ? 0 : refused_in_a_row + 1;
  }
  if (to_come() > 0 && may_spawn()) {
    back_off();
  }
}

bool PacedSet::try_spawn() {
  const auto free = slots_.first_ready();
  RefusalCounts refusals{};
  const bool placed =
      place(free ? *free : slots_.add(), {.judged = !definition().points.empty()}, refusals);
  progress_.pace.ordered += placed ? 1 : 0;
  return placed;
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
