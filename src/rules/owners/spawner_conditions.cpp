// How a spawner opens and closes, loads and unloads.

#include <utility>

#include "src/rules/owners/spawner.hpp"

namespace populace {

void Spawner::take_in(Surroundings surroundings) {
  clock_ = surroundings.clock;
  gate_.set(std::move(surroundings.gate));
  presence_.set(std::move(surroundings.presence));
  lookout_ = {};
  if (blueprint().reach(blueprint().area.bounds())) {
    observe(std::move(surroundings.neighbourhood));
    refit_lookout();
  }
}

void Spawner::refit_lookout() {
  if (lookout_) {
    lookout_.edit().refit(blueprint(), slots_);
  }
}

void Spawner::observe(Gate gate) {
  gate_.set(std::move(gate));
  if (!progress_.ending) {
    judge_open(clock_.at(now_));
  }
}

void Spawner::observe(const GameClock& clock) {
  clock_ = clock;
  auto& judged_at = progress_.posture.judged_at;
  if (judged_at && !progress_.ending) {
    // Entities stay if it lands in a window, but one that begins later is still a next window.
    if (opened_since(*judged_at)) {
      end_waits_for_opening();
    }
    judged_at = clock_.at(now_);
  }
  catch_up(now_);
}

void Spawner::wake_from_downtime(Time now) {
  if (progress_.posture.loaded) {
    now_ = now;
    observe(clock_);
  }
}

void Spawner::cross_window_edges(GameTime game_now) {
  const auto& schedule = blueprint().schedule;
  auto& posture = progress_.posture;
  if (schedule.always_open()) {
    posture.judged_at.reset();
    return;
  }
  if (!posture.judged_at) {
    posture.judged_at = game_now;
    return;
  }
  const bool closed = *schedule.next_closing(*posture.judged_at) <= game_now;
  const bool opened = *schedule.next_opening(*posture.judged_at) <= game_now;
  if (closed && posture.open) {
    close();
  }
  if (opened && gate_->open()) {
    end_waits_for_opening();
  }
  if (closed || opened) {
    posture.judged_at = game_now;  // only then, so that an idle input changes no row
  }
}

bool Spawner::opened_since(GameTime time) const {
  const auto opening = blueprint().schedule.next_opening(time);
  return gate_->open() && opening && *opening <= clock_.at(now_);
}

void Spawner::judge_open(GameTime game_now) {
  const bool open = gate_->open() && blueprint().schedule.is_open(game_now);
  if (open && !progress_.posture.open) {
    progress_.posture.open = true;
    end_waits_for_opening();
  } else if (!open && progress_.posture.open) {
    close();
  }
}

void Spawner::judge_loaded() {
  auto& posture = progress_.posture;
  if (blueprint().player_range() != nullptr) {
    posture.near = lookout_->players_near(blueprint(), slots_, posture.near);
  } else {
    posture.near = !definition().proximity || presence_->occupied;
  }
  const bool has_audience = definition().when.player_flags.empty() || !presence_->audience.empty();
  const bool was_loaded = std::exchange(posture.loaded, posture.near && has_audience);

  if (posture.audience != presence_->audience) {
    posture.audience = presence_->audience;
    if (posture.loaded && !posture.audience.empty() && slots_.counts().alive > 0) {
      auto changed = stamped<AudienceChanged>();
      changed.audience = posture.audience;
      raise(std::move(changed));
    }
  }
  if (posture.loaded) {
    posture.unloaded_at.reset();
  } else if (was_loaded) {
    for (const auto index : slots_.indices()) {
      dismiss(index, {.despawn = DespawnReason::unloaded, .remember = true});
    }
    posture.unloaded_at = now_;
    refit_lookout();
  }
}

void Spawner::close() {
  progress_.posture.open = false;
  progress_.posture.defeated_all = false;
  for (const auto index : slots_.indices()) {
    dismiss(index, {.despawn = DespawnReason::closed});
  }
  refit_lookout();
}

void Spawner::end_waits_for_opening() {
  for (const auto index : slots_.indices()) {
    if (slots_[index].hold == Hold::until_opening) {
      slots_.change(index, [](Slot& slot) { slot.hold = Hold::none; });
    }
  }
}

void Spawner::forget_if_due() {
  auto& unloaded_at = progress_.posture.unloaded_at;
  const auto& after = definition().forget_after_seconds;
  if (!unloaded_at || !after || now_ < *unloaded_at + to_delay(*after)) {
    return;
  }
  // A window that closed before then has left nothing to forget.
  if (const auto judged_at = progress_.posture.judged_at) {
    cross_window_edges(std::max(*judged_at, clock_.at(*unloaded_at + to_delay(*after))));
  }
  unloaded_at.reset();
  for (const auto index : slots_.indices()) {
    if (slots_[index].populated()) {
      dismiss(index, {.despawn = DespawnReason::unloaded});
      slots_.change(index, [](Slot& slot) { slot.lucky = true; });  // leaving buys no new roll
    }
  }
  refit_lookout();
}

}  // namespace populace
