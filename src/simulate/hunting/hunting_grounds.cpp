#include "src/simulate/hunting/hunting_grounds.hpp"

#include <algorithm>
#include <limits>

#include "src/placement/distance.hpp"

namespace populace {

void HuntingGrounds::for_each_ground_of(const Census::Entry& entry, const auto& visit) {
  if (const auto found = grounds_.find(entry.cohort->place); found != grounds_.end()) {
    for (auto& ground : found->second) {
      if (ground.quarry.includes(*entry.cohort)) {
        visit(ground);
      }
    }
  }
}

HuntingGround& HuntingGrounds::join(const Quarry& quarry) {
  auto& grounds = grounds_[quarry.place];
  const auto found = std::ranges::find(grounds, quarry, &HuntingGround::quarry);
  auto& ground =
      found != grounds.end() ? *found : grounds.emplace_back(HuntingGround{.quarry = quarry});
  if (ground.parties++ > 0) {
    return ground;
  }
  census_.for_each_cohort([&](const Census::Cohort& cohort) {
    if (cohort.place != quarry.place || !quarry.includes(cohort)) {
      return;
    }
    for (const auto entity : cohort.entities) {
      if (!claims_.contains(entity)) {
        ground.unclaimed.insert(census_.find(entity)->pose.ground(), entity);
      }
    }
  });
  return ground;
}

void HuntingGrounds::leave(HuntingGround& ground) {
  --ground.parties;
  const auto found = grounds_.find(ground.quarry.place);
  found->second.remove_if([](const HuntingGround& some) { return some.parties == 0; });
  if (found->second.empty()) {
    grounds_.erase(found);
  }
}

void HuntingGrounds::offer(EntityId entity, const Census::Entry& entry) {
  bool is_awaited = false;
  for_each_ground_of(entry, [&](HuntingGround& ground) {
    ground.unclaimed.insert(entry.pose.ground(), entity);
    is_awaited = is_awaited || !ground.idle.empty();
  });
  if (is_awaited) {
    offered_.push_back(entity);
  }
}

Hunter* HuntingGrounds::withdraw(EntityId entity, const Census::Entry& entry) {
  if (const auto claim = claims_.find(entity); claim != claims_.end()) {
    auto* hunter = claim->second;
    hunter->target.reset();
    claims_.erase(claim);
    return hunter;
  }
  for_each_ground_of(
      entry, [&](HuntingGround& ground) { ground.unclaimed.erase(entry.pose.ground(), entity); });
  return nullptr;
}

const Census::Entry* HuntingGrounds::claim_nearest(Hunter& hunter, Vec2 from) {
  hunter.target = hunter.party->ground->unclaimed.nearest(from);
  if (!hunter.target) {
    return nullptr;
  }
  const auto* entry = census_.find(*hunter.target);
  withdraw(*hunter.target, *entry);
  claims_.emplace(*hunter.target, &hunter);
  return entry;
}

void HuntingGrounds::drop_target(Hunter& hunter, bool defeated) {
  if (const auto target = std::exchange(hunter.target, std::nullopt)) {
    claims_.erase(*target);
    if (!defeated) {
      offer(*target, *census_.find(*target));
    }
  }
}

Hunter* HuntingGrounds::nearest_idle(EntityId entity, Time now) {
  // The idle are on the move, so no index can hold them. This bounds the cost of a spawn.
  constexpr std::size_t most_considered = 256;
  const auto* entry = census_.find(entity);
  if (entry == nullptr || claims_.contains(entity)) {
    return nullptr;
  }
  Hunter* nearest = nullptr;
  double least = std::numeric_limits<double>::infinity();
  for_each_ground_of(*entry, [&](const HuntingGround& ground) {
    auto next = ground.idle.begin();
    for (auto left = std::min(ground.idle.size(), most_considered); left > 0; --left, ++next) {
      const double gap = squared_distance((*next)->leg.at(now).ground(), entry->pose.ground());
      if (gap < least) {
        least = gap;
        nearest = *next;
      }
    }
  });
  return nearest;
}

}  // namespace populace
