#include "src/simulate/hunting/hunters.hpp"

#include <algorithm>

#include "src/placement/distance.hpp"

namespace populace {
namespace {

void set_idle(Hunter& hunter, bool idle, Time now) {
  if (idle == hunter.idle_entry.has_value()) {
    return;
  }
  auto& waiting = hunter.party->ground->idle;
  if (idle) {
    hunter.idle_entry = waiting.insert(waiting.end(), &hunter);
  } else {
    waiting.erase(*hunter.idle_entry);
    hunter.idle_entry.reset();
  }
  hunter.party->idle.add(now, idle ? 1 : -1);
}

void walk(Hunter& hunter, const Pose& from, const Pose& to, Time now) {
  const auto time = to_delay(distance(from.ground(), to.ground()) / hunter.party->hunt.speed);
  hunter.leg = {.from = from, .to = to, .start = now, .arrival = now + time};
}

}  // namespace

Hunters::Hunters(Deployment& deployment, HuntingGrounds& grounds, Time measured_from)
    : deployment_{deployment},
      grounds_{grounds},
      roaming_{deployment},
      measured_from_{measured_from} {}

void Hunters::start(Hunter& hunter, Time now) {
  hunter.done = now;
  wake_at(hunter, now);
}

void Hunters::stop(Hunter& hunter, Time now) {
  hunter.leg = Leg::staying_at(hunter.leg.at(now));
  set_idle(hunter, false, now);
  grounds_.drop_target(hunter, false);
  agenda_.erase({hunter.wake, hunter.serial});
}

void Hunters::hear(Census::Change change, EntityId entity, const Census::Entry& entry, Time now) {
  if (Census::adds(change)) {
    grounds_.offer(entity, entry);
  } else if (auto* hunter = grounds_.withdraw(entity, entry)) {
    start(*hunter, now);
  }
}

void Hunters::spawners_changed(Time now) {
  roaming_.forget();
  for (auto* hunter : due_by(Time::max())) {
    if (hunter->done == Time::max()) {
      start(*hunter, now);
    }
  }
}

bool Hunters::act(Time now) {
  if (deployment_.world_is_up() && deployment_.world().crashes() != world_crashes_) {
    world_crashes_ = deployment_.world().crashes();
    for (auto* hunter : due_by(Time::max())) {
      hunter->reported.reset();
      wake_at(*hunter, now);
    }
  }
  // The idle go first, as they have been looking all along.
  for (const auto entity : grounds_.take_offered()) {
    while (auto* hunter = grounds_.nearest_idle(entity, now)) {
      look(*hunter, now);
    }
  }
  for (auto* hunter : due_by(now)) {
    wake(*hunter, now);
  }
  return std::exchange(has_sent_, false);
}

std::optional<Time> Hunters::next_wake() const {
  return agenda_.empty() ? std::nullopt : std::optional{agenda_.begin()->first.first};
}

/// One that has moved or killed when it is done stays due, and so looks in the next round.
void Hunters::wake(Hunter& hunter, Time now) {
  // A crowd mostly roams, and the service need not hear of that where no rule would ask.
  const bool is_news = hunter.party->stride || hunter.target || !hunter.reported;
  const bool has_moved = is_news && report_position(hunter, now);
  if (now < hunter.done) {
    wake_for_next_deed(hunter, now);
  } else if (hunter.target) {
    const bool was_there = deployment_.remove_entity(*hunter.target, true, hunter.name);
    hunter.party->defeated += was_there && now >= measured_from_ ? 1 : 0;
    has_sent_ = true;
    grounds_.drop_target(hunter, true);
  } else if (!has_moved) {
    look(hunter, now);
  }
}

void Hunters::look(Hunter& hunter, Time now) {
  const auto here = hunter.leg.at(now);
  const auto* target = grounds_.claim_nearest(hunter, here.ground());
  set_idle(hunter, target == nullptr, now);
  if (target != nullptr) {
    const auto& at = target->pose;
    walk(hunter, here, {.x = at.x, .z = at.z, .y = at.y}, now);
    // Never at once, since what is defeated may be replaced at once.
    hunter.done =
        std::max(hunter.leg.arrival + to_delay(hunter.party->hunt.kill_seconds), now + Duration{1});
  } else {
    roam(hunter, here, now);
  }
  wake_for_next_deed(hunter, now);
}

void Hunters::roam(Hunter& hunter, const Pose& here, Time now) {
  // It rests after a short walk, lest a small area make it take countless steps.
  constexpr std::chrono::seconds shortest_leg{5};
  const auto stop = roaming_.next_stop(hunter.party->ground->quarry, here, hunter.random);
  walk(hunter, here, stop.value_or(here), now);
  hunter.done = stop ? std::max<Time>(hunter.leg.arrival, now + shortest_leg) : Time::max();
}

bool Hunters::report_position(Hunter& hunter, Time now) {
  const auto here = hunter.leg.at(now);
  if (hunter.reported == here || !deployment_.world_is_up()) {
    return false;
  }
  hunter.reported = here;
  deployment_.move_player(position_of(hunter, now));
  has_sent_ = true;
  return true;
}

void Hunters::wake_at(Hunter& hunter, Time time) {
  agenda_.erase({hunter.wake, hunter.serial});
  hunter.wake = time;
  agenda_.emplace(std::pair{time, hunter.serial}, &hunter);
}

void Hunters::wake_for_next_deed(Hunter& hunter, Time now) {
  auto next = hunter.done;
  if (const auto stride = hunter.party->stride;
      stride && deployment_.world_is_up() && hunter.reported != hunter.leg.to) {
    // On whole strides of the clock, so that a party's reports share their instants.
    const Time next_stride{(now.time_since_epoch() / *stride + 1) * *stride};
    next = std::min({next, next_stride, std::max(hunter.leg.arrival, now + Duration{1})});
  }
  wake_at(hunter, next);
}

std::vector<Hunter*> Hunters::due_by(Time time) const {
  std::vector<Hunter*> due;
  for (auto next = agenda_.begin(); next != agenda_.end() && next->first.first <= time; ++next) {
    due.push_back(next->second);
  }
  return due;
}

MovePlayer position_of(const Hunter& hunter, Time now) {
  const auto& hunt = hunter.party->hunt;
  const auto here = hunter.leg.at(now);
  return {.player = hunter.name,
          .zone = hunt.zone,
          .instance = hunt.instance,
          .x = here.x,
          .z = here.z,
          .y = here.y};
}

}  // namespace populace
