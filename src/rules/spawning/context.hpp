#pragma once

// A spawner as one of its rules sees it.

#include <algorithm>
#include <concepts>
#include <string_view>
#include <utility>

#include "messages/pack/pack.hpp"
#include "src/rules/owners/spawner.hpp"
#include "src/rules/spawning/hooks.hpp"

namespace populace::rule {

template <class State>
State read_state(const RuleStates& states, RuleTag tag) {
  const auto found = std::ranges::find(states, tag, &RuleState::tag);
  return found == states.end() ? State{} : unpack<State>(found->packed);
}

template <class State>
void write_state(RuleStates& states, RuleTag tag, const State& state) {
  erase_state(states, tag);
  if (state != State{}) {
    states.push_back({.tag = tag, .packed = pack(state)});
  }
}

/// What `Rule` may read. Of the surroundings, that is only what it watches: the zone keeps nothing
/// else up to date.
template <class Rule>
class View {
 public:
  View(const Spawner& spawner, Time now) : spawner_{&spawner}, now_{now} {}

  [[nodiscard]] Time now() const { return now_; }
  [[nodiscard]] const Blueprint& blueprint() const { return spawner_->blueprint(); }
  [[nodiscard]] const SpawnerDefinition& definition() const { return spawner_->definition(); }
  [[nodiscard]] const RunSettings& settings() const { return spawner_->settings(); }
  [[nodiscard]] LifeId life() const { return spawner_->setup_.life; }
  [[nodiscard]] bool attached() const { return spawner_->attachment().has_value(); }
  [[nodiscard]] const Slots& slots() const { return spawner_->slots_; }
  [[nodiscard]] const ConditionState& conditions() const { return spawner_->progress_.conditions; }
  /// Not for use in `block`, which it calls.
  [[nodiscard]] ActiveBlocks blocks() const { return spawner_->blocks_at(now_); }
  /// Whether spawns of the present wave wait for their turn, or for another try.
  [[nodiscard]] bool wave_is_incomplete() const { return spawner_->wave_is_incomplete(); }

  [[nodiscard]] const GameClock& clock() const
    requires WatchesClock<Rule>
  {
    return spawner_->observed_->clock;
  }
  [[nodiscard]] GameTime game_time() const
    requires WatchesClock<Rule>
  {
    return clock().at(now_);
  }
  [[nodiscard]] bool is_set(std::string_view flag) const
    requires WatchesFlags<Rule>
  {
    return spawner_->observed_->flags.set.contains(flag);
  }
  [[nodiscard]] const Presence& presence() const
    requires WatchesPresence<Rule>
  {
    return spawner_->observed_->presence;
  }
  [[nodiscard]] const NearbyPlayers& players() const
    requires WatchesPlayers<Rule>
  {
    return spawner_->observed_->players;
  }

  [[nodiscard]] auto state() const {
    return read_state<typename Rule::State>(spawner_->progress_.rule_states, Rule::tag);
  }
  [[nodiscard]] auto slot_state(SlotIndex index) const {
    return read_state<typename Rule::SlotState>(slots().compact(index).rule_states(), Rule::tag);
  }

 private:
  const Spawner* spawner_;
  Time now_;
};

/// What `Rule` may read and do.
template <class Rule>
class Context : public View<Rule> {
 public:
  Context(Spawner& spawner, Time now) : View<Rule>{spawner, now}, spawner_{&spawner} {}

  [[nodiscard]] Random& random() const { return spawner_->random_; }
  [[nodiscard]] ConditionState& conditions() const { return spawner_->progress_.conditions; }

  template <std::same_as<Rule> Same = Rule>
  void set_state(const typename Same::State& state) const {
    write_state(spawner_->progress_.rule_states, Rule::tag, state);
  }
  template <std::same_as<Rule> Same = Rule>
  void set_slot_state(SlotIndex index, const typename Same::SlotState& state) const {
    if (state != this->slot_state(index)) {
      change_slot(index, [&](Slot& slot) { write_state(slot.rule_states, Rule::tag, state); });
    }
  }

  template <class Edit>
  void change_slot(SlotIndex index, Edit edit) const {
    spawner_->slots_.change(index, edit);
  }
  void dismiss(SlotIndex index, Dismissal dismissal) const { spawner_->dismiss(index, dismissal); }
  /// Stops watching for players around entities that are gone.
  void refit_reach() const { spawner_->refit_reach(); }

  /// For a closing and an opening that have passed since the last input.
  void close() const { spawner_->close(); }
  void end_waits_for_opening() const { spawner_->end_waits_for_opening(); }

  /// `fill` is given the event with its header filled in.
  template <class SomeEvent, class Fill>
  void raise(Fill fill) const {
    auto event = spawner_->stamped<SomeEvent>();
    fill(event);
    spawner_->raise(std::move(event));
  }
  void dispatch(Dispatch news) const { spawner_->dispatch(std::move(news)); }

 private:
  Spawner* spawner_;
};

}  // namespace populace::rule
