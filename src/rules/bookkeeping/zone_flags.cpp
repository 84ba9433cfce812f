#include "src/rules/bookkeeping/zone_flags.hpp"

#include <utility>

namespace populace {

void ZoneFlags::subscribe(LifeId life, const Subscription& subscription) {
  for (const auto& flag : subscription.flags) {
    watchers_[flag].insert(life);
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
}

std::vector<LifeId> ZoneFlags::set_own(const std::string& flag, bool value) {
  const bool was_set = is_set(flag);
  put_flag(own_, flag, value);
  return concerned(flag, was_set);
}

std::vector<LifeId> ZoneFlags::set_world(FlagSnapshot world, const std::string& changed) {
  const bool was_set = is_set(changed);
  world_ = std::move(world);
  return concerned(changed, was_set);
}

WatchedFlags ZoneFlags::watched_by(const Subscription& subscription) const {
  WatchedFlags watched;
  for (const auto& flag : subscription.flags) {
    if (is_set(flag)) {
      watched.set.insert(flag);
    }
  }
  return watched;
}

bool ZoneFlags::is_set(const std::string& flag) const {
  return world_->contains(flag) || own_.contains(flag);
}

std::vector<LifeId> ZoneFlags::concerned(const std::string& flag, bool was_set) const {
  const auto lives = watchers_.find(flag);
  if (lives == watchers_.end() || is_set(flag) == was_set) {
    return {};
  }
  return {lives->second.begin(), lives->second.end()};
}

}  // namespace populace
