#include "src/rules/owners/spawner.hpp"

#include <algorithm>
#include <utility>

#include "src/rules/owners/slot_updates.hpp"
#include "src/rules/spawning/rule_list.hpp"

namespace populace {

using rule::Vacancy;

template <class Visit>
void Spawner::each_rule(Visit visit) const {
  rule::for_each(blueprint().rules, visit);
}

template <class OnRule>
ActiveBlocks Spawner::blocks_at(Time time, OnRule on_rule) const {
  ActiveBlocks blocks;
  each_rule([&]<rule::Blocks Rule>(Rule) {
    if (const auto block = Rule::block({*this, time})) {
      blocks.add(Rule::block_kind, *block);
      on_rule(Rule{});
    }
  });
  return blocks;
}

ActiveBlocks Spawner::blocks_at(Time time) const {
  return blocks_at(time, [](auto /*rule*/) {});
}

Spawner::Spawner(OwnerSetup setup, StoredOwner stored, std::optional<Attachment> attachment,
                 Surroundings surroundings)
    : Owner{std::move(setup), std::move(stored), attachment} {
  subscribe(std::move(surroundings));
  if (!progress_.ending) {
    fit_count();
  }
}

void Spawner::redefine(BlueprintPtr next, Surroundings surroundings) {
  if (progress_.ending) {
    return;
  }
  renumber_points(slots_, definition().points, next->definition.points);
  const auto before = std::exchange(setup_.blueprint, std::move(next))->rules;
  slots_.redefine(setup_.blueprint);
  subscribe(std::move(surroundings));
  rule::for_each(before & ~blueprint().rules, [&]<rule::HasState Rule>(Rule) {
    erase_state(progress_.rule_states, Rule::tag);
    slots_.erase_states(Rule::tag);
  });
  rule::for_each(before | blueprint().rules,
                 [&]<rule::OnRedefined Rule>(Rule) { Rule::on_redefined({*this, now_}); });
  bool can_close = false;
  each_rule([&]<rule::Blocks Rule>(Rule) { can_close |= Rule::block_kind == BlockKind::closed; });
  if (!can_close) {
    end_waits_for_opening();  // it will never open again
  }
  fit_count();
  catch_up(now_);
}

bool Spawner::reset() {
  if (progress_.ending) {
    return false;
  }
  progress_.rule_states.clear();
  for (const auto index : slots_.indices()) {
    if (!slots_[index].retired) {
      dismiss(index, {.despawn = DespawnReason::reset});
      clear_slot(index);
    }
  }
  refit_reach();
  return true;
}

void Spawner::observe(WatchedFlags flags) {
  observed_.edit().flags = std::move(flags);
  if (!progress_.ending) {
    update_open();
  }
}

void Spawner::observe(const GameClock& clock) {
  if (!follows_clock()) {
    return;
  }
  observed_.edit().clock = clock;
  if (!progress_.ending) {
    each_rule([&]<rule::OnClockChanged Rule>(Rule) { Rule::on_clock_changed({*this, now_}); });
  }
  catch_up(now_);
}

void Spawner::wake_from_downtime(Time now) {
  if (progress_.conditions.loaded) {
    now_ = now;
    observe(observed_->clock);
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
  if (blueprint().subscription->clock && observed_->clock.speed == 0) {
    reasons.add("The game clock is paused.");
  }
  Explanation explanation{.alive = slots_.counts().alive,
                          .waiting = explain_waits(slots_, now_, settings().calendar, reasons),
                          .remembered = slots_.remembering(),
                          .spent = slots_.counts().spent,
                          .open = progress_.conditions.open,
                          .loaded = progress_.conditions.loaded};
  reasons.add_slots(orders_wanted(), "waiting for a turn under the zone's spawn_budget");
  explain_blocks(true);
  if (definition().count == 0) {
    reasons.add("Its count is 0.");
  }
  each_rule([&]<rule::Explains Rule>(Rule) { Rule::explain({*this, now_}, reasons); });
  explain_refusals(*refusals_, reasons);
  explanation.reasons = reasons.take();

  std::optional<Time> next;
  for (const auto index : slots_.indices()) {
    next = earlier(next, next_spawn_of(index, blocks));
  }
  if (next && attachment()) {
    explanation.next_spawn_seconds = to_seconds(*next - now_);
  }
  return explanation;
}

void Spawner::pass_time() {
  const auto pass_to = [&](Time time) {
    each_rule([&]<rule::PassesTime Rule>(Rule) { Rule::pass_time({*this, time}); });
  };
  // Handle the deadlines that it was not woken for, in order.
  for (auto missed = next_rule_deadline(); missed && *missed <= now_;
       missed = next_rule_deadline()) {
    pass_to(*missed);
  }
  pass_to(now_);
  update_open();
  expire_waits();
}

void Spawner::fill() {
  if (attachment()) {  // without a world, where the players are is not known either
    each_rule([&]<rule::BeforeFill Rule>(Rule) { Rule::before_fill({*this, now_}); });
    const auto blocks = blocks_at(now_);
    update_loaded(!blocks.has(BlockKind::unloaded));
    if (blocks.allow_entities()) {
      expire_waits();  // a removal reported late may be due already
      restore_remembered();
      while (slots_.ready() > 0 && may_order() && blocks_at(now_).allow_spawns()) {
        spawn_afresh(*slots_.first_ready());
      }
    }
  }
  each_rule([&]<rule::AfterFill Rule>(Rule) { Rule::after_fill({*this, now_}); });
}

std::optional<Time> Spawner::next_deadline() {
  const auto blocks = blocks_at(now_);
  if (!blocks.allow_entities()) {
    return blocks.absent_until();
  }
  const auto game_due = slots_.next_game_due();
  return earlier(
      earlier(slots_.next_due(), game_due ? observed_->clock.when(*game_due) : std::nullopt),
      earlier(next_rule_deadline(), blocks.held_until()));
}

std::int64_t Spawner::backlog() const {
  const auto blocks = blocks_at(now_);
  return (blocks.allow_entities() ? slots_.remembering() : 0) +
         (blocks.allow_spawns() ? slots_.ready() : 0);
}

void Spawner::on_spawned(const Body& body, Spawned& event) {
  refusals_.take();
  on_moved(body);
  each_rule([&]<rule::OnSpawned Rule>(Rule) { Rule::on_spawned({*this, now_}, event); });
}

void Spawner::on_moved(const Body& body) {
  if (reach()) {
    observed_.edit().players.extend(blueprint(), body.pose.ground());
  }
}

void Spawner::on_declined(SlotIndex index) {
  ++refusals_.edit().at(number(RefusalReason::world));
  begin_wait({.slot = index, .cause = Vacancy::Cause::refusal, .since = now_});
}

void Spawner::on_removed(SlotIndex index, bool defeated, Time when) {
  const auto cause = defeated ? Vacancy::Cause::defeat : Vacancy::Cause::other_removal;
  begin_wait({.slot = index, .cause = cause, .since = when});
}

void Spawner::on_released(SlotIndex index) {
  begin_wait({.slot = index, .cause = Vacancy::Cause::release, .since = now_});
}

std::optional<Time> Spawner::next_rule_deadline() const {
  std::optional<Time> first;
  each_rule([&]<rule::HasDeadline Rule>(Rule) {
    first = earlier(first, Rule::next_deadline({*this, now_}));
  });
  return first;
}

double Spawner::chance_of(SlotIndex index) const {
  double chance = 1;
  each_rule(
      [&]<rule::AdjustsChance Rule>(Rule) { Rule::adjust_chance({*this, now_}, index, chance); });
  return chance;
}

bool Spawner::wave_is_incomplete() const {
  // Without a queue, a slot that is ready has only just ended its wait, and begins the next wave.
  bool queues = settings().options.spawn_budget > 0;
  each_rule([&]<rule::QueuesSlots Rule>(Rule) { queues |= Rule::queues_slots(definition()); });
  return slots_.counts().won_roll > 0 || (queues && backlog() > 0);
}

std::optional<Time> Spawner::next_spawn_of(SlotIndex index, const ActiveBlocks& blocks) const {
  const auto slot = slots_[index];
  if (slot.retired || slot.hold == Hold::spent || chance_of(index) <= 0) {
    return std::nullopt;
  }
  auto free = blocks.has(BlockKind::held) ? blocks.held_until() : now_;
  if (!free || slot.populated() || slot.hold == Hold::until_opening) {
    free.reset();  // a closing empties every slot and frees every kind
    each_rule([&]<rule::Reopens Rule>(Rule) { free = Rule::next_opening({*this, now_}); });
  }
  const auto game_due = slot.game_due ? observed_->clock.when(*slot.game_due) : now_;
  if (!free || !game_due) {
    return std::nullopt;
  }
  const auto ready = std::max({slot.due.value_or(now_), *game_due, *free, now_});
  const auto blocks_then = blocks_at(ready);
  return blocks_then.allow_entities() ? ready : blocks_then.absent_until();
}

void Spawner::subscribe(Surroundings surroundings) {
  observed_ = {};
  if (blueprint().subscription || follows_clock()) {
    auto& observed = observed_.edit() = {.clock = surroundings.clock,
                                         .flags = std::move(surroundings.flags),
                                         .presence = std::move(surroundings.presence)};
    observed.players.update(std::move(surroundings.neighbourhood));
    observed.players.refit(blueprint(), slots_);
  }
}

void Spawner::refit_reach() {
  if (reach()) {
    observed_.edit().players.refit(blueprint(), slots_);
  }
}

void Spawner::fit_count() {
  while (slots_.counts().in_service < definition().count) {
    slots_.add();
  }
  for (const auto index : surplus_slots(slots_, definition().count, observed_->clock)) {
    if (slots_[index].populated()) {
      dismiss(index, {.despawn = DespawnReason::surplus});
    }
    clear_slot(index);
    slots_.change(index, [](Slot& slot) { slot.retired = true; });
  }
}

void Spawner::expire_waits() {
  slots_.expire(now_, observed_ ? observed_->clock.at(now_) : GameTime{});
}

void Spawner::update_open() {
  const bool open = !blocks_at(now_).has(BlockKind::closed);
  if (open && !progress_.conditions.open) {
    progress_.conditions.open = true;
    end_waits_for_opening();
  } else if (!open && progress_.conditions.open) {
    close();
  }
}

void Spawner::update_loaded(bool loaded) {
  auto& conditions = progress_.conditions;
  const bool was_loaded = std::exchange(conditions.loaded, loaded);
  if (loaded) {
    conditions.unloaded_at.reset();
  } else if (was_loaded) {
    for (const auto index : slots_.indices()) {
      dismiss(index, {.despawn = DespawnReason::unloaded, .remember = true});
    }
    conditions.unloaded_at = now_;
    refit_reach();
  }
}

void Spawner::close() {
  progress_.conditions.open = false;
  for (const auto index : slots_.indices()) {
    dismiss(index, {.despawn = DespawnReason::closed});
  }
  refit_reach();
  each_rule([&]<rule::OnClosed Rule>(Rule) { Rule::on_closed({*this, now_}); });
}

void Spawner::end_waits_for_opening() {
  for (const auto index : slots_.indices()) {
    if (slots_[index].hold == Hold::until_opening) {
      slots_.change(index, [](Slot& slot) { slot.hold = Hold::none; });
    }
  }
}

void Spawner::spawn_afresh(SlotIndex index) {
  if (const double chance = chance_of(index);
      chance < 1 && !slots_[index].won_roll && random_.uniform() >= chance) {
    begin_wait({.slot = index, .cause = Vacancy::Cause::lost_roll, .since = now_});
    return;
  }
  PlacementOptions placement;
  each_rule([&]<rule::AdjustsPlacement Rule>(Rule) {
    Rule::adjust_placement({*this, now_}, index, placement);
  });
  each_rule([&]<rule::RefusesPlaces Rule>(Rule) {
    placement.filters.emplace_back(
        [this](Vec2 place) { return Rule::refuse_place({*this, now_}, place); });
  });
  auto refusals = *refusals_;
  auto body = Picker{setup_, slots_.tally(), random_, placement}.pick(refusals);
  refusals_.set(refusals);
  if (body) {
    order(index, std::move(*body));
    each_rule([&]<rule::OnOrdered Rule>(Rule) { Rule::on_ordered({*this, now_}, index); });
  } else {
    raise_refusal(settings().placement_attempts);
    begin_wait({.slot = index, .cause = Vacancy::Cause::refusal, .since = now_});
  }
}

void Spawner::begin_wait(const Vacancy& vacancy) {
  Wait wait;
  each_rule([&]<rule::AdjustsWait Rule>(Rule) { Rule::adjust_wait({*this, now_}, vacancy, wait); });
  if (!vacancy.had_entity() && wait.hold != Hold::spent) {
    // Nothing else would keep it from trying again and again within this step.
    wait.due = std::max(wait.due.value_or(now_), now_ + settings().tick);
  }
  slots_.change(vacancy.slot, [&](Slot& slot) {
    slot.begin(wait);
    slot.won_roll = vacancy.cause == Vacancy::Cause::refusal;  // the retry does not roll again
  });
  each_rule([&]<rule::OnVacancy Rule>(Rule) { Rule::on_vacancy({*this, now_}, vacancy); });
}

void Spawner::clear_slot(SlotIndex index) {
  slots_.change(index, [](Slot& slot) {
    slot.begin({});
    slot.won_roll = false;
    slot.rule_states.clear();
  });
}

}  // namespace populace
