#include "src/rules/bookkeeping/zone_flags.hpp"

namespace populace {

void ZoneFlags::restore(const std::string& flag, std::optional<Time> until) {
  own_.put(flag);
  expiries_.set(flag, until);
}

void ZoneFlags::restore(const std::string& flag, Rises rises) {
  counted_[flag].rises = rises;
  maybe_uncounted_.push_back(flag);
  has_effects_ = true;
}

void ZoneFlags::subscribe(LifeId life, const Subscription& subscription) {
  for (const auto& flag : subscription.flags) {
    watchers_[flag].insert(life);
  }
  for (const auto& flag : subscription.counted_flags) {
    counted_[flag].counters.emplace(life, &subscription);
  }
}

void ZoneFlags::unsubscribe(LifeId life, const Subscription& subscription) {
  for (const auto& flag : subscription.flags) {
    auto& lives = watchers_[flag];
    lives.erase(life);
    if (lives.empty()) {
      watchers_.erase(flag);
    }
  }
  // The count is dropped later, as an update subscribes again at once.
  for (const auto& flag : subscription.counted_flags) {
    counted_[flag].counters.erase(life);
    maybe_uncounted_.push_back(flag);
    has_effects_ = true;
  }
}

void ZoneFlags::set_own(const std::string& flag, bool value, std::optional<Time> until) {
  const bool was_set = is_set(flag);
  const bool changed = own_.put(flag, value);
  if (expiries_.set(flag, until) || changed) {
    effects().own.push_back({.flag = flag, .value = value, .until = until, .changed = changed});
  }
  if (was_set != is_set(flag)) {
    value ? count_rise(flag) : concern(flag);
  }
}

void ZoneFlags::set_world(FlagSnapshot world, const std::string& changed) {
  const bool was_set = is_set(changed);
  world_ = std::move(world);
  if (was_set != is_set(changed)) {
    concern(changed);
  }
}

void ZoneFlags::note_world_rise(const std::string& flag, std::uint64_t number) {
  const auto found = counted_.find(flag);
  if (found == counted_.end()) {
    return;
  }
  auto& rises = found->second.rises;
  if (!rises) {
    effects().rises[flag] = rises = Rises{.world = number};
  } else if (number > rises->world) {
    rises->world = number;
    effects().rises[flag] = rises;
    if (!own_.contains(flag)) {
      count_rise(flag);
    }
  }
}

void ZoneFlags::hide(const std::string& flag, std::uint64_t dispatch) {
  const bool was_set = is_set(flag);
  hidden_[flag] = dispatch;
  if (was_set != is_set(flag)) {
    concern(flag);
  }
}

void ZoneFlags::reveal_up_to(std::uint64_t dispatch) {
  std::erase_if(hidden_, [&](const auto& entry) {
    const auto& [flag, number] = entry;
    if (number <= dispatch && world_->contains(flag)) {
      concern(flag);
    }
    return number <= dispatch;
  });
}

void ZoneFlags::expire(Time now) {
  while (const auto flag = expiries_.take_due(now)) {
    set_own(*flag, false);
  }
}

ZoneFlags::Effects ZoneFlags::take_effects() {
  for (const auto& flag : std::exchange(maybe_uncounted_, {})) {
    if (const auto found = counted_.find(flag);
        found != counted_.end() && found->second.counters.empty()) {
      counted_.erase(found);
      effects_.rises[flag].reset();
    }
  }
  has_effects_ = false;
  return std::exchange(effects_, {});
}

WatchedFlags ZoneFlags::watched_by(const Subscription& subscription) const {
  WatchedFlags watched;
  for (const auto& flag : subscription.flags) {
    if (is_set(flag)) {
      watched.set.insert(flag);
    }
  }
  for (const auto& flag : subscription.counted_flags) {
    watched.rises[flag] = counted_.at(flag).rises.value_or(Rises{}).count;
  }
  return watched;
}

bool ZoneFlags::is_set(const std::string& flag) const {
  return (world_->contains(flag) && !hidden_.contains(flag)) || own_.contains(flag);
}

void ZoneFlags::count_rise(const std::string& flag) {
  concern(flag);
  const auto found = counted_.find(flag);
  if (found == counted_.end() || !found->second.rises) {
    return;
  }
  auto& [rises, counters] = found->second;
  ++rises->count;
  effects().rises[flag] = rises;
  for (const auto& [life, subscription] : counters) {
    const auto& reset = subscription->reset;
    if (!reset || reset->flag != flag) {
      continue;
    }
    for (const auto& cleared : reset->cleared) {
      if (is_instance_) {
        set_own(cleared, false);
      } else if (world_->contains(cleared)) {
        effects_.world_clears.insert(cleared);
      }
    }
  }
}

void ZoneFlags::concern(const std::string& flag) {
  if (const auto lives = watchers_.find(flag); lives != watchers_.end()) {
    effects().concerned.insert(lives->second.begin(), lives->second.end());
  }
}

ZoneFlags::Effects& ZoneFlags::effects() {
  has_effects_ = true;
  return effects_;
}

}  // namespace populace
