#include "src/rules/owners/spawner.hpp"

#include <algorithm>
#include <utility>

namespace populace {

Spawner::Spawner(Seat seat, OwnerMemory memory, std::optional<Attachment> attachment,
                 Surroundings surroundings)
    : Owner{std::move(seat), std::move(memory), attachment} {
  take_in(std::move(surroundings));
  if (!progress_.ending) {
    fit_count();
  }
}

bool Spawner::follows_clock() { return blueprint().uses_game_time() || slots_.next_game_due(); }

void Spawner::pass_time() {
  const auto game_now = clock_.at(now_);
  forget_if_due();
  cross_window_edges(game_now);
  judge_open(game_now);
  slots_.expire(now_, game_now);
}

void Spawner::fill() {
  report_if_spent();
  if (!attachment()) {
    return;  // without a world, where the players are is not known either
  }
  judge_loaded();
  if (!progress_.posture.open || !progress_.posture.loaded) {
    return;
  }
  slots_.expire(now_, clock_.at(now_));  // a removal reported late may be due already
  restore_remembered();
  for (auto index = slots_.first_ready();
       index && may_order() && has_kind_left(blueprint(), slots_.tally());
       index = slots_.first_ready()) {
    spawn_afresh(*index);
  }
  report_if_cleared();
  report_if_spent();
}

std::optional<Time> Spawner::next_deadline() {
  const auto& posture = progress_.posture;
  if (!posture.loaded || !gate_->open()) {
    return std::nullopt;
  }
  const auto in_real_time = [&](std::optional<GameTime> time) {
    return time ? clock_.when(*time) : std::nullopt;
  };
  const auto game_now = clock_.at(now_);
  if (!posture.open) {
    return in_real_time(blueprint().schedule.next_opening(game_now));
  }
  return earlier(earlier(slots_.next_due(), in_real_time(slots_.next_game_due())),
                 in_real_time(blueprint().schedule.next_closing(game_now)));
}

std::int64_t Spawner::backlog() const {
  if (!progress_.posture.open || !progress_.posture.loaded) {
    return 0;
  }
  return slots_.remembering() + (has_kind_left(blueprint(), slots_.tally()) ? slots_.ready() : 0);
}

void Spawner::on_spawned(const Body& body, Spawned& event) {
  refusals_.take();
  progress_.posture.defeated_all = false;
  on_moved(body);
  if (!definition().when.player_flags.empty()) {
    event.audience = progress_.posture.audience;
  }
  if (const auto* boss = blueprint().as<BossRole>()) {
    event.power = boss->power;
  }
  if (const auto* group = blueprint().as<GroupRole>()) {
    event.group = definition().name;
    event.side = group->side;
  }
}

void Spawner::on_moved(const Body& body) {
  if (lookout_) {
    lookout_.edit().follow(blueprint(), body.pose.ground());
  }
}

void Spawner::on_declined(SlotIndex index) {
  ++refusals_.edit().at(number(Refusal::world));
  retry_later(index);
}

void Spawner::on_removed(SlotIndex index, bool defeated, Time when) {
  if (blueprint().as<BossRole>() != nullptr) {
    wait(index, {.hold = Hold::spent});
    dispatch(
        BossFell{.life = seat_.life, .defeated = defeated, .day = Calendar::day(clock_.at(when))});
    return;
  }
  auto next = respawn_rule().after_removal(defeated, when, clock_, random_);
  if (next.hold == Hold::until_opening && opened_since(clock_.at(when))) {
    next.hold = Hold::none;  // the removal was reported late
  }
  wait(index, next);
  progress_.posture.defeated_all =
      defeated && !definition().cleared_flag.empty() && slots_.counts().populated == 0;
  report_if_cleared();
}

void Spawner::on_released(SlotIndex index) {
  wait(index, respawn_rule().after_removal(true, now_, clock_, random_));
  if (blueprint().as<BossRole>() != nullptr) {
    dispatch(BossFell{.life = seat_.life, .day = Calendar::day(clock_.at(now_))});
  }
}

RespawnRule Spawner::respawn_rule() const {
  return {definition(), rules().options.default_respawn_seconds};
}

void Spawner::spawn_afresh(SlotIndex index) {
  const double chance = definition().chance;
  if (chance < 1 && !slots_[index].lucky && random_.uniform() >= chance) {
    auto unlucky = respawn_rule().after_removal(true, now_, clock_, random_);
    if (unlucky.hold != Hold::spent) {
      unlucky.due = std::max(unlucky.due.value_or(now_), now_ + rules().tick);
    }
    wait(index, unlucky);
    return;
  }
  Picker::TooClose too_close;
  if (const double limit = definition().avoid_players; limit > 0) {
    too_close = [this, limit](Vec2 point) { return lookout_->anyone_closer_than(limit, point); };
  }
  // In a garrison's group each slot is one unit, so that no casualty takes a survivor's place.
  const auto own_point =
      blueprint().as<GroupRole>() != nullptr ? std::optional{number(index)} : std::nullopt;
  Picker picker{seat_, slots_.tally(), random_, std::move(too_close)};
  auto refusals = *refusals_;
  auto body = picker.pick(refusals, own_point);
  refusals_.set(refusals);
  if (body) {
    order(index, std::move(*body));
  } else {
    raise_refusal(rules().placement_attempts);
    retry_later(index);
  }
}

void Spawner::wait(SlotIndex index, const Wait& wait) {
  slots_.change(index, [&](Slot& slot) {
    slot.due = wait.due;
    slot.game_due = wait.game_due;
    slot.hold = wait.hold;
    slot.lucky = false;
  });
}

void Spawner::retry_later(SlotIndex index) {
  slots_.change(index, [&](Slot& slot) {
    slot.due = now_ + std::max(respawn_rule().delay(), rules().tick);
    slot.lucky = true;  // the spawn is put off, not lost to a second roll
  });
}

void Spawner::report_if_cleared() {
  if (!progress_.posture.defeated_all || slots_.counts().populated > 0) {
    return;
  }
  const bool can_queue = rules().options.spawn_budget > 0 || blueprint().kinds_limit_count();
  if (slots_.counts().lucky > 0 || (can_queue && backlog() > 0)) {
    return;
  }
  progress_.posture.defeated_all = false;
  if (!definition().cleared_flag.empty()) {
    dispatch(FlagEarned{.flag = definition().cleared_flag});
  }
}

void Spawner::report_if_spent() {
  const bool spent = slots_.counts().spent == slots_.counts().in_service;
  if (blueprint().as<GroupRole>() != nullptr && spent != progress_.posture.spent) {
    progress_.posture.spent = spent;
    dispatch(GroupSpent{.life = seat_.life, .spent = spent});
  }
}

}  // namespace populace
