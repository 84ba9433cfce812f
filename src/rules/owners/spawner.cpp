#include "src/rules/owners/spawner.hpp"

#include <algorithm>
#include <utility>

#include "messages/earlier.hpp"
#include "src/rules/owners/each_rule.hpp"
#include "src/rules/owners/slot_updates.hpp"

namespace populace {

Spawner::Spawner(OwnerSetup setup, StoredOwner stored, std::optional<Attachment> attachment,
                 Surroundings surroundings)
    : RuledOwner{std::move(setup), std::move(stored), attachment} {
  subscribe(std::move(surroundings));
  if (!progress_.ending) {
    fit_count();
  }
}

void Spawner::redefine(BlueprintPtr next, Surroundings surroundings) {
  if (progress_.ending) {
    return;
  }
  const auto before = std::exchange(setup_.blueprint, std::move(next));
  renumber_points(slots_, before->definition.points, definition().points);
  slots_.redefine(setup_.blueprint);
  subscribe(std::move(surroundings));
  bool can_close = false;
  each_rule([&]<rule::Blocks Rule>(Rule) { can_close |= Rule::block_kind == BlockKind::closed; });
  if (!can_close) {
    end_holds(Hold::until_opening);  // it will never open again
  }
  fit_count();
  catch_up(now_);
}

std::int64_t Spawner::end_waits() {
  std::int64_t freed = 0;
  for (const auto index : slots_.indices()) {
    const auto before = slots_[index];
    if (before.retired || before.populated() || progress_.ending) {
      continue;
    }
    bool waited = before.waiting() || before.hold == Hold::spent;
    if (waited) {
      slots_.change(index, [](Slot& slot) { slot.begin({}); });
      note_wait_shortened(index);
    }
    each_rule([&]<rule::Hurries Rule>(Rule) { waited |= Rule::hurry({*this, now_}, index); });
    if (waited) {
      slots_.change(index, [](Slot& slot) { slot.won_roll = true; });
      ++freed;
    }
  }
  return freed;
}

void Spawner::suspend() {
  suspended_ = true;
  if (!progress_.ending) {
    update_loaded(false, DespawnReason::instance_closed);
    progress_.conditions.near = false;
    each_rule([&]<rule::OnSuspended Rule>(Rule) { Rule::on_suspended({*this, now_}); });
  }
  rewrite_rows();  // it may have been running without any
}

void Spawner::wake_from_downtime(Time now) {
  if (progress_.conditions.loaded) {
    now_ = now;
    observe(clock());
  }
}

Explanation Spawner::explain() const {
  Reasons reasons;
  const auto explain_blocks = [&](bool held) {
    return blocks_at(now_, [&]<class Rule>(Rule) {
      if (held == (Rule::block_kind == BlockKind::held)) {
        Rule::explain_block({*this, now_}, reasons);
      }
    });
  };
  if (!attachment()) {
    reasons.add("No world is attached to its zone.");
  }
  const auto blocks = explain_blocks(false);
  if (blueprint().subscription->clock && clock().speed == 0) {
    reasons.add("The game clock is paused.");
  }
  explain_refusals(*refusals_, slots_, reasons);  // before the waits that they cause
  Explanation explanation{.alive = slots_.counts().alive,
                          .waiting = explain_waits(slots_, now_, settings().calendar, reasons),
                          .remembered = slots_.remembering(),
                          .spent = slots_.counts().spent,
                          .open = progress_.conditions.open,
                          .loaded = progress_.conditions.loaded};
  if (settings().options.spawn_budget > 0) {
    reasons.add_slots(orders_wanted(), "waiting for a turn under the zone's spawn_budget");
  }
  explain_blocks(true);
  each_rule([&]<rule::Explains Rule>(Rule) { Rule::explain({*this, now_}, reasons); });
  explanation.reasons = reasons.take();

  std::optional<Time> next;
  for (const auto index : slots_.indices()) {
    next = earlier(next, next_spawn_of(index, blocks));
  }
  if (next && attachment()) {
    explanation.next_spawn_seconds = to_seconds(*next - now_);
  }
  each_rule([&]<rule::AdjustsExplanation Rule>(Rule) {
    Rule::adjust_explanation({*this, now_}, explanation);
  });
  return explanation;
}

void Spawner::pass_time() {
  if (!suspended_) {
    RuledOwner::pass_time();
    update_open();
    expire_waits();
  }
}

void Spawner::fill() {
  if (suspended_) {
    return;
  }
  if (attachment()) {  // without a world, where the players are is not known either
    each_rule([&]<rule::BeforeFill Rule>(Rule) { Rule::before_fill({*this, now_}); });
    const auto blocks = blocks_at(now_);
    update_loaded(!blocks.has(BlockKind::unloaded), DespawnReason::unloaded);
    expire_waits();  // a removal reported late may be due already
    if (blocks.allow_entities()) {
      restore_remembered();
      while (slots_.ready() > 0 && may_order() && blocks_at(now_).allow_spawns()) {
        spawn_afresh();
      }
    }
  }
  each_rule([&]<rule::AfterFill Rule>(Rule) { Rule::after_fill({*this, now_}); });
}

std::optional<Time> Spawner::next_deadline() {
  if (suspended_) {
    return std::nullopt;
  }
  const auto blocks = blocks_at(now_);
  auto next = blocks.next_change();
  if (!blocks.allow_entities()) {
    bool wakes = false;
    each_rule(
        [&]<rule::WakesWhileEmpty Rule>(Rule) { wakes |= Rule::wakes_while_empty({*this, now_}); });
    if (!wakes) {
      return next;
    }
    next = earlier(next, next_opening());
  }
  const auto game_due = slots_.next_game_due();
  return earlier(earlier(slots_.next_due(), game_due ? clock().when(*game_due) : std::nullopt),
                 earlier(next_rule_wake(), next));
}

std::int64_t Spawner::backlog() const {
  const auto blocks = blocks_at(now_);
  if (suspended_ || !blocks.allow_entities()) {
    return 0;
  }
  auto fresh = blocks.allow_spawns() ? slots_.ready() : 0;
  each_rule([&]<rule::LimitsSpawns Rule>(Rule) {
    fresh = std::min(fresh, Rule::most_spawns({*this, now_}));
  });
  return slots_.remembering() + fresh;
}

void Spawner::on_spawned(SlotIndex index, const Body& body, Spawned& event) {
  refusals_.take();
  RuledOwner::on_spawned(index, body, event);
}

void Spawner::on_vacated(const Vacancy& vacancy) {
  const bool refused = vacancy.cause == Vacancy::Cause::refusal;
  if (refused && vacancy.body != nullptr) {
    ++refusals_.edit().at(number(RefusalReason::world));
  }
  Wait wait;
  each_rule([&]<rule::AdjustsWait Rule>(Rule) { Rule::adjust_wait({*this, now_}, vacancy, wait); });
  if (!vacancy.had_entity() && wait.hold != Hold::spent) {
    // Nothing else would keep it from trying again and again within this step.
    wait.due = std::max(wait.due.value_or(now_), now_ + settings().tick);
  }
  slots_.change(vacancy.slot, [&](Slot& slot) {
    slot.begin(wait);
    slot.won_roll = refused;  // the retry does not roll again
  });
  RuledOwner::on_vacated(vacancy);
}

double Spawner::chance_of(SlotIndex index) const {
  double chance = 1;
  each_rule(
      [&]<rule::AdjustsChance Rule>(Rule) { Rule::adjust_chance({*this, now_}, index, chance); });
  return chance;
}

std::optional<Time> Spawner::next_opening() const {
  std::optional<Time> opening;
  each_rule([&]<rule::Reopens Rule>(Rule) { opening = Rule::next_opening({*this, now_}); });
  return opening;
}

std::optional<Time> Spawner::next_spawn_of(SlotIndex index, const ActiveBlocks& blocks) const {
  using enum BlockKind;
  const auto slot = slots_[index];
  if (slot.retired || slot.hold == Hold::spent || chance_of(index) <= 0) {
    return std::nullopt;
  }
  auto free = blocks.has(held) ? blocks.end_of(held) : now_;
  if (!free || slot.populated() || slot.hold == Hold::until_refill) {
    // A closing empties every slot and frees every kind.
    free = blocks.keeps_while_closed() ? std::nullopt : next_opening();
  } else if (slot.hold == Hold::until_opening) {
    free = next_opening();
  }
  const auto game_due = slot.game_due ? clock().when(*slot.game_due) : now_;
  if (!free || !game_due) {
    return std::nullopt;
  }
  const auto ready = std::max({slot.timer().value_or(now_), *game_due, *free, now_});
  const auto then = blocks_at(ready);
  return then.has(closed) || then.has(unloaded) ? then.end_of(closed, unloaded) : ready;
}

void Spawner::fit_count() {
  while (slots_.counts().in_service < definition().count) {
    slots_.add();
  }
  for (const auto index : surplus_slots(slots_, definition().count, clock())) {
    if (slots_[index].populated()) {
      dismiss(index, {.despawn = DespawnReason::surplus});
    }
    clear_slot(index);
    slots_.change(index, [](Slot& slot) { slot.retired = true; });
  }
}

void Spawner::expire_waits() {
  if (!slots_.may_expire(now_)) {
    return;
  }
  const auto game_now = follows_clock() ? clock().at(now_) : GameTime{};
  while (const auto index = slots_.expire_one(now_, game_now)) {
    note_wait_shortened(*index);
  }
}

void Spawner::update_open() {
  const auto blocks = blocks_at(now_);
  if (!blocks.has(BlockKind::closed)) {
    if (!std::exchange(progress_.conditions.open, true)) {
      note_opening();
    }
  } else if (progress_.conditions.open ||
             // An update has taken away the rule that kept them.
             (!blocks.keeps_while_closed() && slots_.counts().populated > 0)) {
    close();
  }
}

void Spawner::update_loaded(bool loaded, DespawnReason reason) {
  auto& conditions = progress_.conditions;
  const bool was_loaded = std::exchange(conditions.loaded, loaded);
  if (loaded) {
    conditions.unloaded_at.reset();
  } else if (was_loaded) {
    for (const auto index : slots_.indices()) {
      dismiss(index, {.despawn = reason, .remember = true});
    }
    conditions.unloaded_at = now_;
    refit_reach();
  }
}

void Spawner::spawn_afresh() {
  auto index = *slots_.first_ready();
  each_rule([&]<rule::ChoosesSlot Rule>(Rule) { Rule::choose_slot({*this, now_}, index); });
  if (const double chance = chance_of(index);
      chance < 1 && !slots_[index].won_roll && random_.uniform() >= chance) {
    on_vacated({.slot = index, .cause = Vacancy::Cause::lost_roll, .since = now_});
    return;
  }
  auto refusals = *refusals_;
  const bool placed = place(index, {}, refusals);
  refusals_.set(refusals);
  if (!placed) {
    on_vacated({.slot = index, .cause = Vacancy::Cause::refusal, .since = now_});
  }
}

}  // namespace populace
