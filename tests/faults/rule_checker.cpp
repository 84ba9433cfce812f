#include "tests/faults/rule_checker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tests/faults/fixture.hpp"

namespace populace::test {
namespace {

double distance_between(const auto& one, const auto& other) {
  return std::hypot(one.x - other.x, one.z - other.z);
}

/// The game defeated it, populace has said that it knows, and nothing else took it away.
bool fell(const Creature& creature) {
  return creature.killed_at && creature.defeated && creature.acknowledged_at &&
         !creature.recalled && !creature.released && !creature.despawn_asked;
}

}  // namespace

void RuleChecker::ordered(const Creature& creature, const Creature* before) {
  const auto* spawner = spawner_of(creature);
  if (spawner == nullptr) {
    return;
  }
  const auto& ticket = creature.order.ticket;
  seen_orders_[{ticket.partition, ticket.life}].insert(ticket.generation);
  const auto& definition = spawner->definition;
  check_cap(creature);
  check_place(creature, definition);
  if (!definition.kinds.empty() && creature.order.kind == definition.kinds.front().kind) {
    check_leader(creature, definition.kinds.front());
  }
  if (creature.order.restored || !is_undisturbed(creature)) {
    return;
  }
  findings_->require(!spawner->pause, "a paused spawner spawns nothing new", "{}", creature);
  if (before != nullptr && is_undisturbed(*before) &&
      !promises_->disturbed_since(definition.name, before->ordered_after,
                                  Promises::Change::hurry)) {
    check_wait(creature, *before, definition);
  }
}

void RuleChecker::announced(Creature& creature, const Spawned& event) const {
  if (creature.born && lifetime_of(creature)) {
    findings_->require(event.age && event.t - to_delay(*event.age) == creature.born,
                       "a restored entity keeps its age", "{}", creature);
  }
  // A restored one may be the first that is heard of its spawn.
  creature.born = creature.born.value_or(event.t - to_delay(event.age.value_or(0)));
}

void RuleChecker::despawned(Creature& creature, const Despawned& event) const {
  const auto* spawner = spawner_of(creature);
  if (event.reason == DespawnReason::expired) {
    const auto lifetime = lifetime_of(creature);
    findings_->require(lifetime && *creature.born + *lifetime <= event.t, "no entity expires early",
                       "{}", creature);
    creature.expired_at = event.t;
  } else if (event.reason == DespawnReason::commanded) {
    findings_->require(creature.despawn_asked, "despawn_entity takes just its entity", "{}",
                       creature);
  } else if (event.reason == DespawnReason::reset && is_undisturbed(creature)) {
    findings_->require(!spawner->definition.reset_on.empty() &&
                           fixture::last_fair(event.t) > creature.ordered_after,
                       "a flag's rise resets a spawner once", "{}", creature);
  } else if (event.reason == DespawnReason::closed && spawner != nullptr &&
             is_undisturbed(creature)) {
    findings_->require(spawner->definition.on_close == OnClose::despawn,
                       "on_close keeps the living", "{}", creature);
  }
}

void RuleChecker::check_settled(const std::optional<std::vector<MovePlayer>>& players) const {
  static const SpawnerDefinition no_rules;
  for (const auto& [slot, creature] : *newest_) {
    if (creature->stays()) {
      const auto* spawner = spawner_of(*creature);
      check_stay(*creature, spawner != nullptr ? spawner->definition : no_rules, players);
    } else if (const auto* spawner = fell(*creature) ? spawner_of(*creature) : nullptr) {
      check_absence(*creature, *spawner);
    }
  }
}

void RuleChecker::check_cap(const Creature& creature) const {
  if (!is_capped(creature)) {
    return;
  }
  const auto taken = std::ranges::count_if(*newest_, [&](const auto& slot) {
    const auto& other = *slot.second;
    return other.order.ticket.partition == creature.order.ticket.partition &&
           (other.owned() || other.pending_in(creature.epoch)) && is_capped(other);
  });
  findings_->require(taken <= promises_->highest_cap, "no cap is ever passed", "{} makes {} of {}",
                     creature, taken, promises_->highest_cap);
  if (taken == promises_->highest_cap) {
    findings_->count("orders that fill a cap");
  }
}

void RuleChecker::check_place(const Creature& creature, const SpawnerDefinition& spawner) const {
  const auto& order = creature.order;
  if (!spawner.points.empty()) {
    const auto point = std::ranges::find(spawner.points, order.pose.x, &SpawnPoint::x);
    findings_->require(point != spawner.points.end() && point->weight > 0 &&
                           order.kind == (point->kinds.empty() ? "" : point->kinds.front().kind),
                       "a point gives its own kind, unless it has no weight", "{}", creature);
  }
  if (spawner.pack_radius && is_undisturbed(creature)) {
    for (const auto* sibling : siblings_of(creature)) {
      const double apart = distance_between(order.pose, sibling->order.pose);
      findings_->require(apart >= spawner.spacing && apart <= 2 * *spawner.pack_radius,
                         "a pack keeps together, and its spacing", "{} is {} from {}", creature,
                         apart, *sibling);
    }
  }
}

void RuleChecker::check_wait(const Creature& creature, const Creature& before,
                             const SpawnerDefinition& spawner) {
  const auto now = context_->now;
  if (spawner.respawn_seconds == fixture::long_wait_seconds) {
    findings_->require(false, "no long wait is lost", "{} follows {}", creature, before);
  }
  if (!fell(before)) {
    return;
  }
  if (spawner.min_cycle_seconds > 0 && before.born && !before.order.restored) {
    findings_->require(now >= *before.born + to_delay(spawner.min_cycle_seconds),
                       "no slot runs ahead of its cycle", "{}", creature);
  }
  // A slot that a closing has emptied is not paced.
  if (spawner.pacing_seconds > 0 && saw_all_between(before, creature)) {
    const auto& ticket = creature.order.ticket;
    const auto* last = std::exchange(last_paced_[{ticket.partition, ticket.life}], &creature);
    findings_->require(last == nullptr || !is_undisturbed(*last) ||
                           now >= last->ordered_after + to_delay(spawner.pacing_seconds),
                       "no spawner runs ahead of its pace", "{}", creature);
  }
  if (spawner.refill_below == 1) {
    // A younger one may have come in a wait that had begun already, and which `before` joined.
    const auto long_before = *before.killed_at - to_delay(spawner.respawn_seconds);
    findings_->require(std::ranges::none_of(siblings_of(creature),
                                            [&](auto* other) { return other->born < long_before; }),
                       "a pack comes back together", "{}", creature);
  }
}

void RuleChecker::check_leader(const Creature& creature, const WeightedKind& leader) {
  const auto& ticket = creature.order.ticket;
  const auto* last = std::exchange(last_leader_[{ticket.partition, ticket.life}], &creature);
  if (last != nullptr && is_undisturbed(*last)) {
    findings_->require(
        !last->stays() &&
            (!fell(*last) || context_->now >= *last->killed_at + to_delay(leader.cooldown_seconds)),
        "a leader comes alone, and after its cooldown", "{} follows {}", creature, *last);
  }
}

void RuleChecker::check_stay(const Creature& creature, const SpawnerDefinition& spawner,
                             const std::optional<std::vector<MovePlayer>>& players) const {
  const auto now = context_->now;
  const auto any_player_within = [&](double range) {
    return !players || std::ranges::any_of(*players, [&](const MovePlayer& player) {
      return player.zone == creature.order.zone &&
             distance_between(player, creature.order.pose) <= range;
    });
  };
  if (const auto lifetime = lifetime_of(creature)) {
    findings_->require(now < *creature.born + *lifetime ||
                           (spawner.linger_near > 0 && any_player_within(spawner.linger_near)),
                       "no entity outlives its lifetime", "{}", creature);
  }
  if (spawner.around_players && players) {
    findings_->require(any_player_within(*spawner.around_players->drop_distance),
                       "nothing is left behind", "{}", creature);
  }
  if (!spawner.reset_on.empty()) {
    findings_->require(creature.born >= fixture::last_fair(now), "no reset is lost", "{}",
                       creature);
  }
  if (!spawner.down_flag.empty()) {
    findings_->require(!promises_->flag_events.is_set(spawner.down_flag),
                       "down_flag tells whether its spawner is down", "{} is alive", creature);
  }
  findings_->require(!promises_->despawned.contains(creature.entity), "no despawn_entity is lost",
                     "{}", creature);
}

void RuleChecker::check_absence(const Creature& creature, const Promises::Spawner& spawner) const {
  const auto& definition = spawner.definition;
  if (!definition.down_flag.empty() && is_undisturbed(creature)) {
    findings_->require(promises_->flag_events.is_set(definition.down_flag),
                       "down_flag tells whether its spawner is down", "{} is dead", creature);
  }
  if (definition.respawn_seconds == fixture::long_wait_seconds && !spawner.pause &&
      promises_->spawn_budget == 0 &&
      !promises_->disturbed_since(spawner, creature.ordered_after)) {
    findings_->require(*creature.acknowledged_at >= spawner.hurried_at, "no spawn_now is lost",
                       "{}", creature);
  }
}

bool RuleChecker::saw_all_between(const Creature& before, const Creature& creature) const {
  const auto& first = before.order.ticket;
  const auto& last = creature.order.ticket;
  const auto& seen = seen_orders_.at({last.partition, last.life});
  const auto count = std::ranges::count_if(seen, [&](Generation generation) {
    return first.generation < generation && generation <= last.generation;
  });
  return std::cmp_equal(count, number(last.generation) - number(first.generation));
}

bool RuleChecker::is_capped(const Creature& creature) const {
  const auto* spawner = spawner_of(creature);
  const auto& name = creature.order.name;
  return spawner != nullptr && !spawner->definition.cap.empty() &&
         !promises_->disturbed_since(name, promises_->settled_at, Promises::Change::cap) &&
         !promises_->disturbed_since(name, creature.ordered_after, Promises::Change::ending);
}

bool RuleChecker::is_undisturbed(const Creature& creature) const {
  return !promises_->disturbed_since(creature.order.name, creature.ordered_after);
}

std::vector<const Creature*> RuleChecker::siblings_of(const Creature& creature) const {
  const auto& ticket = creature.order.ticket;
  std::vector<const Creature*> siblings;
  for (auto next = newest_->lower_bound({ticket.partition, ticket.life, {}}),
            end = newest_->upper_bound({ticket.partition, ticket.life, SlotIndex{~0U}});
       next != end; ++next) {
    if (next->second->stays() && is_undisturbed(*next->second)) {
      siblings.push_back(next->second);
    }
  }
  return siblings;
}

const Promises::Spawner* RuleChecker::spawner_of(const Creature& creature) const {
  const auto found = promises_->spawners.find(creature.order.name);
  return found == promises_->spawners.end() ? nullptr : &found->second;
}

std::optional<Duration> RuleChecker::lifetime_of(const Creature& creature) const {
  std::optional<double> seconds;
  if (const auto* spawner = spawner_of(creature)) {
    seconds = spawner->definition.lifetime_seconds;
  } else if (const auto set = promises_->sets.find(creature.order.name);
             set != promises_->sets.end()) {
    seconds = set->second.definition.lifetime_seconds;
  }
  return seconds ? std::optional{to_delay(*seconds)} : std::nullopt;
}

}  // namespace populace::test
