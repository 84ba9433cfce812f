#pragma once

// A spawner or set as one of its rules sees it.

#include <algorithm>
#include <concepts>
#include <populace/commands/queries.hpp>
#include <string>
#include <string_view>
#include <typeinfo>
#include <utility>
#include <vector>

#include "messages/pack/pack.hpp"
#include "src/rules/owners/explanation.hpp"
#include "src/rules/owners/ruled_owner.hpp"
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
  View(const RuledOwner& spawner, Time now) : spawner_{&spawner}, now_{now} {}

  [[nodiscard]] Time now() const { return now_; }
  /// The time of the input. `now` is earlier for a deadline that was missed.
  [[nodiscard]] Time present() const { return spawner_->now_; }
  [[nodiscard]] const Blueprint& blueprint() const { return spawner_->blueprint(); }
  [[nodiscard]] const SpawnerDefinition& definition() const { return spawner_->definition(); }
  [[nodiscard]] const RunSettings& settings() const { return spawner_->settings(); }
  [[nodiscard]] LifeId life() const { return spawner_->setup_.life; }
  [[nodiscard]] bool attached() const { return spawner_->attachment().has_value(); }
  [[nodiscard]] const Slots& slots() const { return spawner_->slots_; }
  [[nodiscard]] const ConditionState& conditions() const { return spawner_->progress_.conditions; }
  /// Not for use in `block`, which it calls.
  [[nodiscard]] ActiveBlocks blocks() const { return spawner_->blocks_at(now_); }
  [[nodiscard]] KindChoice kinds() const { return spawner_->kinds_at(now_); }
  [[nodiscard]] bool keeps_entity(SlotIndex index) const { return spawner_->keeps_entity(index); }
  [[nodiscard]] std::int64_t orders_wanted() const { return spawner_->orders_wanted(); }
  /// The number of players in its zone and instance. Every input carries it.
  [[nodiscard]] std::int64_t headcount() const { return spawner_->headcount_; }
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
    requires WatchesFlags<Rule> || CountsRises<Rule>
  {
    return spawner_->observed_->flags.set.contains(flag);
  }
  [[nodiscard]] const FlagRises& rises() const
    requires CountsRises<Rule>
  {
    return spawner_->observed_->flags.rises;
  }
  [[nodiscard]] const Controls& controls() const
    requires WatchesControls<Rule>
  {
    return spawner_->observed_->controls;
  }
  [[nodiscard]] const WaveEnd& wave_end() const
    requires WatchesWaves<Rule>
  {
    return spawner_->observed_->wave_end;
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
  [[nodiscard]] auto& index() const {
    using Index = Rule::Index;
    const auto is_own = [](const RuleIndex& some) { return typeid(some) == typeid(Index); };
    return static_cast<Index&>(**std::ranges::find_if(
        slots().rule_indexes(), [&](const auto& some) { return is_own(*some); }));
  }

 private:
  const RuledOwner* spawner_;
  Time now_;
};

/// What `Rule` may read and do.
template <class Rule>
class Context : public View<Rule> {
 public:
  Context(RuledOwner& spawner, Time now) : View<Rule>{spawner, now}, spawner_{&spawner} {}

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

  /// Those of its counted flags that have become set since the last call.
  [[nodiscard]] std::vector<std::string> take_risen_flags() const
    requires CountsRises<Rule>
  {
    const auto seen = this->state();
    FlagRises current;
    std::vector<std::string> risen;
    for (const auto& flag : Rule::counted_flags(this->definition())) {
      const auto now = this->rises().find(flag);
      const auto number = current[flag] = now == this->rises().end() ? 0 : now->second;
      if (const auto before = seen.find(flag); before != seen.end() && before->second < number) {
        risen.push_back(flag);
      }
    }
    if (current != seen) {
      set_state(current);
    }
    return risen;
  }

  template <class Edit>
  void change_slot(SlotIndex index, Edit edit) const {
    spawner_->slots_.change(index, edit);
  }
  void dismiss(SlotIndex index, Dismissal dismissal) const { spawner_->dismiss(index, dismissal); }
  /// Starts the wait of a slot whose entity the rule has dismissed.
  void begin_wait(const Vacancy& vacancy) const { spawner_->on_vacated(vacancy); }
  void end_holds(Hold hold) const { spawner_->end_holds(hold); }
  /// Stops watching for players around entities that are gone.
  void refit_reach() const { spawner_->refit_reach(); }

  /// For a closing and an opening that have passed since the last input.
  void close() const { spawner_->close(); }
  void note_opening() const { spawner_->note_opening(); }

  void despawn_all() const { spawner_->despawn_all(); }
  void reset(bool clear_flag) const { spawner_->reset(clear_flag); }
  void note_cleared() const { spawner_->note_cleared(); }

  /// `fill` is given the event with its header filled in.
  template <class SomeEvent, class Fill>
  void raise(Fill fill) const {
    auto event = spawner_->stamped<SomeEvent>();
    fill(event);
    spawner_->raise(std::move(event));
  }
  void dispatch(Dispatch news) const { spawner_->dispatch(std::move(news)); }

 private:
  RuledOwner* spawner_;
};

}  // namespace populace::rule
