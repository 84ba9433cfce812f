// What the registry does only in a cluster: it follows zones from node to node, and holds back the
// commands that it cannot answer truly meanwhile.

#include <algorithm>
#include <iterator>
#include <utility>

#include "actors/registry/registry_state.hpp"

namespace populace {
namespace {

constexpr Duration longest_hold = std::chrono::seconds{15};

/// The entity that a command names without a ticket, if any.
std::optional<EntityId> bare_entity_in(const Command& command) {
  return std::visit(
      []<class Some>(const Some& some) -> std::optional<EntityId> {
        if constexpr (std::is_same_v<Some, RemoveEntity> || std::is_same_v<Some, UpdateEntity>) {
          return some.ticket ? std::nullopt : std::optional{some.entity};
        } else if constexpr (std::is_same_v<Some, TryGetSpawnerOf> ||
                             std::is_same_v<Some, ReleaseEntity>) {
          return some.entity;
        }
        return std::nullopt;
      },
      command);
}

}  // namespace

void Registry::take(const ResumeWorld& resumed) {
  worlds_.connect(self_.sender(), resumed.request, resumed.since);
}

void Registry::take(const ZonesStopping& stopping) {
  for (const auto id : stopping.partitions) {
    zones_.unhost(*zones_.find(id));
  }
}

void Registry::take(ZonesClaimed& claimed) {
  std::set<PartitionId> restarted;
  std::set<std::string> their_zones;
  std::vector<Claim> alive;
  for (auto& zone : claimed.zones) {
    auto& partition = *zones_.find(zone.partition);
    if (partition.birth) {
      zones_.bring_to_life(partition, zone.fence);
      continue;
    }
    settle_after(partition, zone.dispatches);
    restart(partition, {}, zone.fence);
    restarted.insert(partition.id);
    their_zones.insert(partition.place.zone);
    std::ranges::move(zone.alive, std::back_inserter(alive));
  }
  if (!restarted.empty()) {
    entities_.recount(restarted, alive);
    worlds_.reattach(their_zones);
  }
}

void Registry::journal(const Chronicle& chronicle) {
  for (const auto& [request_id, outcome, command] : chronicle.answers) {
    if (auto request = callers_.request_named(request_id, command)) {
      home_.answer(Answer{.request = std::move(*request), .outcome = outcome});
    }
  }
  home_.raise(chronicle.events);
}

Registry::Knowledge Registry::knowledge() const {
  if (zones_.any_unread()) {
    return Knowledge::zones_unread;
  }
  return zones_.any_unhosted() || links_.any_attaching() ? Knowledge::entities_unsure
                                                         : Knowledge::complete;
}

bool Registry::must_wait(const Command& command) const {
  switch (home_.in_cluster() ? knowledge() : Knowledge::complete) {
    case Knowledge::zones_unread:
      return !std::holds_alternative<GetStatus>(command);
    case Knowledge::entities_unsure: {
      const auto entity = bare_entity_in(command);
      return entity && entities_.index().tickets_of(*entity).empty();
    }
    case Knowledge::complete:
      break;
  }
  return false;
}

void Registry::answer_held_before(const WorldReport& report) {
  std::set<EntityId> newborn;
  for (const auto& notice : report.notices) {
    if (const auto* confirmed = std::get_if<SpawnConfirmed>(&notice)) {
      newborn.insert(confirmed->entity);
    }
  }
  for (auto& held : std::exchange(held_, {})) {
    if (const auto entity = bare_entity_in(held.command); entity && newborn.contains(*entity)) {
      run_now(std::move(held.command), std::move(held.caller), std::move(held.request_id));
    } else {
      held_.push_back(std::move(held));
    }
  }
}

std::optional<Time> Registry::review_held() {
  if (!home_.in_cluster()) {
    return std::nullopt;
  }
  const auto now = self_.now();
  if (const auto known = knowledge(); std::exchange(reviewed_with_, known) != known) {
    for (auto& held : std::exchange(held_, {})) {
      if (must_wait(held.command)) {
        held_.push_back(std::move(held));
        continue;
      }
      if (auto* removal = std::get_if<RemoveEntity>(&held.command)) {
        removal->seconds_ago += to_seconds(now - held.since);
      }
      run(std::move(held.command), std::move(held.caller), std::move(held.request_id));
    }
  }
  for (; !held_.empty() && held_.front().since + longest_hold <= now; held_.pop_front()) {
    if (auto& caller = held_.front().caller) {
      tell_caller(self_, *caller, held_too_long());
    }
  }
  return held_.empty() ? std::nullopt : std::optional{held_.front().since + longest_hold};
}

}  // namespace populace
