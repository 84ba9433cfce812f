#include "src/rules/owners/ruled_owner.hpp"

#include <algorithm>
#include <memory>

#include "messages/earlier.hpp"
#include "src/rules/owners/each_rule.hpp"

namespace populace {

// -- which rules apply, and what they watch -------------------------------------------------------

void RuledOwner::subscribe(Surroundings surroundings) {
  const auto before = rules_ | rules_with_state();
  observed_ = {};
  // A rate that has ended must still say when.
  if (blueprint().subscription || follows_clock() || surroundings.controls.any() ||
      !progress_.rule_states.empty()) {
    auto& observed = observed_.edit() = {.clock = surroundings.clock,
                                         .flags = std::move(surroundings.flags),
                                         .presence = std::move(surroundings.presence),
                                         .controls = surroundings.controls,
                                         .wave_end = surroundings.wave_end};
    observed.players.update(std::move(surroundings.neighbourhood));
    observed.players.refit(blueprint(), slots_);
  }
  const bool is_update = rules_.any();
  select_rules();
  build_indexes();
  // The definition may also have changed while the service was down.
  const auto dropped = before & ~rules_;
  rule::for_each(is_update ? before | rules_ : dropped,
                 [&]<rule::OnRedefined Rule>(Rule) { Rule::on_redefined({*this, now_}); });
  rule::for_each(dropped, [&]<rule::HasState Rule>(Rule) {
    erase_state(progress_.rule_states, Rule::tag);
    slots_.erase_states(Rule::tag);
  });
}

RuleSet RuledOwner::rules_with_state() const {
  RuleSet found;
  const auto note = [&](const RuleStates& states) {
    for (const auto& state : states) {
      found |= rule::with_tag(state.tag);
    }
  };
  note(progress_.rule_states);
  for (const auto& slot : slots_.all_compact()) {
    note(slot.rule_states());
  }
  return found;
}

void RuledOwner::select_rules() {
  rules_ = blueprint().rules;
  rule::for_each(rules_with_state(),
                 [&]<rule::OutlastsUpdates Rule>(Rule) { rules_ |= rule::only<Rule>; });
  rule::for_each(RuleSet{}.set(), [&]<rule::WatchesControls Rule>(Rule) {
    rules_ |= Rule::applies_under(observed_->controls) ? rule::only<Rule> : RuleSet{};
  });
}

void RuledOwner::build_indexes() {
  Slots::RuleIndexes indexes;
  each_rule([&]<rule::HasIndex Rule>(Rule) {
    indexes.push_back(std::make_unique<typename Rule::Index>(blueprint()));
  });
  slots_.maintain(std::move(indexes));
  for (const auto& [player, place] : observed_->players.all()) {
    index_player({.player = player, .place = place});
  }
}

void RuledOwner::index_player(const PlayerMoved& moved) const {
  for (const auto& index : slots_.rule_indexes()) {
    index->put_player(moved);
  }
}

void RuledOwner::observe(WatchedFlags flags) {
  observed_.edit().flags = std::move(flags);
  catch_up(now_);
}

void RuledOwner::observe(Neighbourhood players) {
  if (!slots_.rule_indexes().empty()) {
    for (const auto& [player, place] : observed_->players.all()) {
      index_player({.player = player});
    }
    for (const auto& [player, place] : players.players) {
      index_player({.player = player, .place = place});
    }
  }
  observed_.edit().players.update(std::move(players));
}

void RuledOwner::observe(const PlayerMoved& moved) {
  observed_.edit().players.update(moved);
  index_player(moved);
}

void RuledOwner::observe(const PlayerChanges& changes) {
  for (const auto& change : changes) {
    if (&change != changes.data()) {
      act();
      catch_up(now_);
    }
    set_headcount(change.headcount);
    std::visit([this](const auto& seen) { observe(seen); }, change.seen);
  }
}

void RuledOwner::observe(const GameClock& clock) {
  if (!follows_clock()) {
    return;
  }
  observed_.edit().clock = clock;
  if (!progress_.ending) {
    each_rule([&]<rule::OnClockChanged Rule>(Rule) { Rule::on_clock_changed({*this, now_}); });
  }
  catch_up(now_);
}

void RuledOwner::observe(const Controls& controls) {
  observed_.edit().controls = controls;
  select_rules();
  catch_up(now_);
}

void RuledOwner::observe(const WaveEnd& wave_end) {
  observed_.edit().wave_end = wave_end;
  catch_up(now_);
}

void RuledOwner::on_moved(const Body& body) {
  if (reach()) {
    observed_.edit().players.extend(blueprint(), body.pose.ground());
  }
}

void RuledOwner::refit_reach() {
  if (reach()) {
    observed_.edit().players.refit(blueprint(), slots_);
  }
}

// -- what the rules answer together ---------------------------------------------------------------

ActiveBlocks RuledOwner::blocks_at(Time time) const {
  return blocks_at(time, [](auto /*rule*/) {});
}

std::optional<Time> RuledOwner::next_rule_deadline() const {
  std::optional<Time> first;
  each_rule([&]<rule::HasDeadline Rule>(Rule) {
    first = earlier(first, Rule::next_deadline({*this, now_}));
  });
  return first;
}

std::optional<Time> RuledOwner::next_rule_wake() const {
  auto first = next_rule_deadline();
  each_rule(
      [&]<rule::Wakes Rule>(Rule) { first = earlier(first, Rule::next_wake({*this, now_})); });
  return first;
}

KindChoice RuledOwner::kinds_at(Time time) const {
  KindChoice kinds;
  each_rule([&]<rule::AdjustsKinds Rule>(Rule) {
    kinds.resize(definition().kinds.size());
    Rule::adjust_kinds({*this, time}, kinds);
  });
  return kinds;
}

bool RuledOwner::keeps_entity(SlotIndex index) const {
  bool keeps = false;
  each_rule([&]<rule::KeepsEntities Rule>(Rule) { keeps |= Rule::keeps({*this, now_}, index); });
  return keeps;
}

bool RuledOwner::wave_is_incomplete() const {
  // Without a queue, a slot that is ready has only just ended its wait, and begins the next wave.
  bool queues = needs_allowance();
  each_rule([&]<rule::QueuesSlots Rule>(Rule) { queues |= Rule::queues_slots(definition()); });
  return slots_.counts().won_roll > 0 || (queues && backlog() > 0);
}

std::int64_t RuledOwner::urgent_orders() const {
  std::int64_t urgent = 0;
  each_rule(
      [&]<rule::HasUrgentOrders Rule>(Rule) { urgent += Rule::urgent_orders({*this, now_}); });
  return std::min(urgent, orders_wanted());
}

// -- what the rules are told ----------------------------------------------------------------------

void RuledOwner::pass_time() {
  const auto pass_to = [&](Time time) {
    each_rule([&]<rule::PassesTime Rule>(Rule) { Rule::pass_time({*this, time}); });
  };
  // Handle the deadlines that it was not woken for, in order.
  for (auto missed = next_rule_deadline(); missed && *missed <= now_;
       missed = next_rule_deadline()) {
    pass_to(*missed);
  }
  pass_to(now_);
}

void RuledOwner::restore_remembered() {
  while (slots_.remembering() > 0 && may_order()) {
    auto index = *slots_.first_remembering();
    each_rule([&]<rule::ChoosesRestore Rule>(Rule) { Rule::choose_restore({*this, now_}, index); });
    auto body = *slots_[index].body;
    body.restored = true;
    order(index, std::move(body));
  }
}

bool RuledOwner::place(SlotIndex index, PlacementOptions placement, RefusalCounts& refusals) {
  each_rule([&]<rule::AdjustsPlacement Rule>(Rule) {
    Rule::adjust_placement({*this, now_}, index, placement);
  });
  each_rule([&]<rule::RefusesPlaces Rule>(Rule) {
    placement.filters.emplace_back(
        [this](Vec2 place) { return Rule::refuse_place({*this, now_}, place); });
  });
  auto body = Picker{setup_, slots_.tally(), random_, placement}.pick(kinds_at(now_), refusals);
  if (!body) {
    raise_refusal(settings().placement_attempts);
    return false;
  }
  each_rule([&]<rule::OnOrdering Rule>(Rule) { Rule::on_ordering({*this, now_}, index, *body); });
  order(index, std::move(*body));
  return true;
}

void RuledOwner::on_attached() {
  if (!progress_.ending) {
    each_rule([&]<rule::OnAttached Rule>(Rule) { Rule::on_attached({*this, now_}); });
  }
}

void RuledOwner::on_lost(SlotIndex index) {
  each_rule([&]<rule::OnLost Rule>(Rule) { Rule::on_lost({*this, now_}, index); });
}

void RuledOwner::on_sending(SpawnOrder& order) {
  each_rule([&]<rule::AdjustsOrder Rule>(Rule) { Rule::adjust_order({*this, now_}, order); });
}

void RuledOwner::on_spawned(SlotIndex index, const Body& body, Spawned& event) {
  on_moved(body);
  each_rule([&]<rule::OnSpawned Rule>(Rule) { Rule::on_spawned({*this, now_}, index, event); });
}

void RuledOwner::on_vacated(const Vacancy& vacancy) {
  each_rule([&]<rule::OnVacancy Rule>(Rule) { Rule::on_vacancy({*this, now_}, vacancy); });
}

void RuledOwner::note_wait_shortened(SlotIndex index) {
  each_rule([&]<rule::OnWaitEnded Rule>(Rule) {
    if (const auto slot = slots_[index]; !slot.waiting() && slot.hold != Hold::spent) {
      Rule::on_wait_ended({*this, now_}, index);
    }
  });
}

void RuledOwner::note_cleared() {
  each_rule([&]<rule::OnCleared Rule>(Rule) { Rule::on_cleared({*this, now_}); });
}

void RuledOwner::on_ending() {
  each_rule([&]<rule::OnEnding Rule>(Rule) { Rule::on_ending({*this, now_}); });
}

// -- what happens to all slots at once ------------------------------------------------------------

bool RuledOwner::reset(bool clear_flag) {
  if (progress_.ending) {
    return false;
  }
  each_rule([&]<rule::OnReset Rule>(Rule) { Rule::on_reset({*this, now_}, clear_flag); });
  each_rule([&]<rule::HasState Rule>(Rule) {
    if constexpr (!rule::OutlastsResets<Rule>) {
      erase_state(progress_.rule_states, Rule::tag);
    }
  });
  for (const auto index : slots_.indices()) {
    if (!slots_[index].retired) {
      dismiss(index, {.despawn = DespawnReason::reset});
      clear_slot(index);
    }
  }
  refit_reach();
  return true;
}

void RuledOwner::close() {
  progress_.conditions.open = false;
  if (!blocks_at(now_).keeps_while_closed()) {
    despawn_all();
  }
}

void RuledOwner::despawn_all() {
  for (const auto index : slots_.indices()) {
    dismiss(index, {.despawn = DespawnReason::closed});
  }
  refit_reach();
  each_rule([&]<rule::OnClosed Rule>(Rule) { Rule::on_closed({*this, now_}); });
}

void RuledOwner::note_opening() {
  end_holds(Hold::until_opening);
  each_rule([&]<rule::OnOpening Rule>(Rule) { Rule::on_opening({*this, now_}); });
}

void RuledOwner::end_holds(Hold hold) {
  for (const auto index : slots_.indices()) {
    if (slots_[index].hold == hold) {
      slots_.change(index, [](Slot& slot) { slot.hold = Hold::none; });
      note_wait_shortened(index);
    }
  }
}

void RuledOwner::clear_slot(SlotIndex index) {
  slots_.change(index, [](Slot& slot) {
    slot.begin({});
    slot.won_roll = false;
    slot.rule_states.clear();
  });
}

}  // namespace populace
