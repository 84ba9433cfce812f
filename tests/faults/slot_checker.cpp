#include "tests/faults/slot_checker.hpp"

#include <algorithm>
#include <utility>

#include "tests/faults/fixture.hpp"

namespace populace::test {
namespace {

const auto tick = to_delay(SpawnerOptions{}.tick_seconds);

/// Whether nothing but its timer holds a slot back.
bool has_plain_timer(const SpawnerDefinition& spawner) {
  return !spawner.respawn && !spawner.proximity && spawner.when == When{} && spawner.chance == 1 &&
         spawner.cap.empty() && !spawner.around_players && spawner.pacing_seconds == 0 &&
         spawner.spacing == 0;
}

}  // namespace

void SlotChecker::sent(const Orders& orders) {
  for (const auto& order : orders.orders) {
    if (const auto* spawn = std::get_if<SpawnOrder>(&order)) {
      ordered(*spawn, orders.epoch);
    } else if (const auto* recall = std::get_if<RecallOrder>(&order)) {
      auto& creature = creatures_.at(recall->ticket);
      // The world obeys whichever recall reaches it first.
      findings_->require(recall->despawn || !creature.recalled || creature.given_away,
                         "no despawn turns into a release", "{}", who(creature));
      creature.recalled = true;
      creature.given_away = creature.given_away || !recall->despawn;
    } else if (const auto* acknowledged = std::get_if<RemovalAcknowledged>(&order);
               acknowledged != nullptr && acknowledged->ticket != Ticket{}) {
      auto& creature = creatures_.at(acknowledged->ticket);
      creature.acknowledged_at = creature.acknowledged_at.value_or(context_->now);
      if (const auto slot = slot_of(acknowledged->ticket);
          newest_.at(slot) == &creature && !vacated_.contains(slot)) {
        waiting_.insert(slot);
      }
    }
  }
}

void SlotChecker::heard(const Event& event) {
  if (const auto* spawned = std::get_if<Spawned>(&event)) {
    promises_->identify(spawned->spawner, spawned->name);
    // When a removal overtakes its confirmation, populace never learns the pose.
    const auto found = by_height_.find(spawned->y);
    auto* creature = found == by_height_.end() ? nullptr : found->second;
    const bool known = creature != nullptr && creature->entity == spawned->entity &&
                       !(creature->announced && spawned->restored);
    announced_[{spawned->spawner, spawned->instance, spawned->entity}] = known ? creature : nullptr;
    if (known) {
      findings_->require(!std::exchange(creature->announced, true), "an entity is announced once",
                         "{}", who(*creature));
      rules_.announced(*creature, *spawned);
    }
  } else if (const auto* gone = std::get_if<Despawned>(&event)) {
    // If the world's answer was lost, the id may have been used again meanwhile, or even twice.
    const auto candidates = despawned_.extract({gone->spawner, gone->instance, gone->entity});
    if (candidates && candidates.mapped().size() == 1) {
      rules_.despawned(*candidates.mapped().front(), *gone);
    }
  } else if (const auto* released = std::get_if<Released>(&event)) {
    if (auto* creature = announced_[{released->spawner, released->instance, released->entity}]) {
      creature->released = true;
    }
  }
}

void SlotChecker::asked_for(const SpawnOrder& order) {
  auto& creature = creatures_.at(order.ticket);
  findings_->require(!creature.alive && !creature.killed_at &&
                         (creature.game_start != game_start_ || creature.entity == EntityId{}),
                     "a ticket spawns once", "{}", who(creature));
  creature.game_start = game_start_;
}

Pose SlotChecker::spawned(const SpawnOrder& order, EntityId entity) {
  auto& creature = creatures_.at(order.ticket);
  const auto rival = std::ranges::find_if(living_, [&](const auto& entry) {
    const auto& other = entry.second->order;
    const bool both_the_boss = order.name == fixture::boss && other.name == fixture::boss;
    return entry.second->owned() &&
           (both_the_boss || slot_of(other.ticket) == slot_of(order.ticket));
  });
  findings_->require(rival == living_.end(), "never two entities for one slot", "{} beside {}",
                     who(creature), rival == living_.end() ? "" : who(*rival->second));
  creature.entity = entity;
  creature.alive = true;
  living_.emplace(entity, &creature);

  auto pose = order.pose;
  pose.y = static_cast<double>(by_height_.size() + 1);
  by_height_.emplace(pose.y, &creature);
  return pose;
}

void SlotChecker::despawned(EntityId entity) {
  const auto living = living_.extract(entity);
  findings_->require(living && living.mapped()->recalled, "a despawn hits the entity it names",
                     "entity {}", number(entity));
  if (!living) {
    return;
  }
  auto& creature = *living.mapped();
  const auto set = promises_->sets.find(creature.order.name);
  const bool left_alone = set != promises_->sets.end() && set->second.cancelled &&
                          !set->second.cancel->despawn && !set->second.definition.lifetime_seconds;
  findings_->require(creature.owned() && !left_alone, "a released entity is never despawned", "{}",
                     who(creature));
  creature.alive = false;
  if (creature.announced) {
    despawned_[{creature.order.spawner, creature.order.instance, entity}].push_back(&creature);
  }
}

void SlotChecker::killed(EntityId entity, bool defeated) {
  auto& creature = *living_.extract(entity).mapped();
  creature.alive = false;
  creature.killed_at = context_->now;
  creature.defeated = defeated;
  creature.killed_at_hour = promises_->clock.least();
}

void SlotChecker::game_restarted() {
  ++game_start_;
  despawned_.clear();
  for (const auto& [entity, creature] : std::exchange(living_, {})) {
    creature->alive = false;
  }
}

const Creature* SlotChecker::overdue() const {
  for (const auto& slot : waiting_) {
    const auto* creature = newest_.at(slot);
    const auto* spawner = timer_of(*creature);
    if (spawner == nullptr || creature->recalled || !has_plain_timer(*spawner) ||
        promises_->spawners.at(spawner->name).pause) {
      continue;
    }
    // A report gives the age of a removal, so the time that it spends on the link is added.
    // A cycle runs from the confirmation, which populace may have had only with the removal.
    const auto latest = std::max(
        *creature->killed_at + longest_link_delay + longest_step + delays_after(*creature).second,
        spawner->min_cycle_seconds > 0
            ? *creature->acknowledged_at + to_delay(spawner->min_cycle_seconds)
            : Time{});
    // Under a budget it may be in a queue, as long as that moves.
    const auto times = order_times_.find(creature->order.ticket.partition);
    const bool queued = times != order_times_.end() && times->second.back() + tick > context_->now;
    if (latest <= context_->now && !queued) {
      return creature;
    }
  }
  return nullptr;
}

void SlotChecker::check_settled(const std::vector<MovePlayer>& players) const {
  rules_.check_settled(recovered_ ? std::optional{players} : std::nullopt);
}

void SlotChecker::check_at_rest() {
  for (const auto& [ticket, creature] : creatures_) {
    if (creature.owned()) {
      findings_->require(creature.announced, "every entity is announced", "{}", who(creature));
    } else if (creature.alive) {
      const auto set = promises_->sets.find(creature.order.name);
      findings_->require(
          creature.given_away &&
              (creature.released || (set != promises_->sets.end() && set->second.cancel)),
          "just what was released or cancelled is given away", "{}", who(creature));
    } else if (creature.killed_at && !creature.given_away && creature.game_start == game_start_) {
      findings_->require(creature.acknowledged_at.has_value(), "every removal is acknowledged",
                         "{}", who(creature));
    }
  }
  std::erase_if(waiting_, [&](const auto& slot) { return timer_of(*newest_.at(slot)) == nullptr; });
}

std::vector<const Creature*> SlotChecker::owned() const {
  std::vector<const Creature*> owned;
  for (const auto& [entity, creature] : living_) {
    if (creature->owned()) {
      owned.push_back(creature);
    }
  }
  return owned;
}

void SlotChecker::ordered(const SpawnOrder& order, Epoch epoch) {
  promises_->identify(order.spawner, order.name);
  const auto [entry, is_new] =
      creatures_.try_emplace(order.ticket, Creature{.order = order,
                                                    .ordered_at = context_->now,
                                                    .ordered_after = promises_->settled_at});
  auto& creature = entry->second;
  creature.epoch = epoch;
  if (!is_new) {
    findings_->require(creature.order.spawner == order.spawner &&
                           creature.order.pose.ground() == order.pose.ground(),
                       "a ticket stands for one order", "{}", who(creature));
    return;
  }
  if (const auto earlier = by_height_.find(order.pose.y);
      order.restored && earlier != by_height_.end()) {
    creature.born = earlier->second->born;
  }
  end_wait(order);
  const auto* before = std::exchange(newest_[slot_of(order.ticket)], &creature);
  rules_.ordered(creature, before);
  if (before != nullptr) {
    findings_->require(!before->alive || before->given_away, "never two entities for one slot",
                       "{} is ordered beside {}", who(creature), who(*before));
    check_timer(*before);
  }
  check_room(creature);
  check_pace(order);
  check_budget(order);
  if (order.name == fixture::boss) {
    check_countdown(creature);
  }
}

// A slot whose wait is over has no row, so after a restart it may go by another index. An order for
// an index that was out of use therefore ends the oldest wait, and leaves that one's index unused.
void SlotChecker::end_wait(const SpawnOrder& order) {
  const auto slot = slot_of(order.ticket);
  const bool was_out_of_use = !waiting_.contains(slot) || timer_of(*newest_.at(slot)) == nullptr;
  // A restored order may be the first that is seen of a spawn, if the world restarted in between.
  // Only its height shows that it is not: the last order for its index may have come to nothing.
  const bool is_known_entity = order.restored && by_height_.contains(order.pose.y);
  vacated_.erase(slot);
  waiting_.erase(slot);
  if (const auto oldest = oldest_wait_over(order.ticket);
      oldest && was_out_of_use && !is_known_entity) {
    vacated_.insert(waiting_.extract(*oldest));
  }
}

std::optional<SlotKey> SlotChecker::oldest_wait_over(const Ticket& sibling) const {
  std::optional<SlotKey> oldest;
  auto ended_by = context_->now;
  for (const auto& slot : waiting_) {
    const auto& creature = *newest_.at(slot);
    const auto& ticket = creature.order.ticket;
    if (ticket.partition != sibling.partition || ticket.life != sibling.life ||
        timer_of(creature) == nullptr) {
      continue;
    }
    if (const auto end = *creature.killed_at + delays_after(creature).first; end <= ended_by) {
      oldest = slot;
      ended_by = end;
    }
  }
  return oldest;
}

void SlotChecker::check_room(const Creature& creature) {
  const auto& order = creature.order;
  auto count = order.name == fixture::boss ? 1 : fixture::largest_camp_group;
  if (const auto spawner = promises_->spawners.find(order.name);
      spawner != promises_->spawners.end()) {
    count = spawner->second.highest_count;
  } else if (const auto set = promises_->sets.find(order.name); set != promises_->sets.end()) {
    count = set->second.definition.total;
  }
  const auto first = newest_.lower_bound({order.ticket.partition, order.ticket.life, {}});
  const auto last =
      newest_.upper_bound({order.ticket.partition, order.ticket.life, SlotIndex{~0U}});
  const auto taken = std::count_if(first, last, [&](const auto& slot) {
    const auto& other = *slot.second;
    return other.pending_in(creature.epoch) || (other.owned() && !other.recalled);
  });
  findings_->require(taken <= count, "live plus pending never exceeds the count",
                     "{} makes {} of {}", who(creature), taken, count);
}

void SlotChecker::check_budget(const SpawnOrder& order) {
  const auto budget = promises_->spawn_budget;
  if (budget == 0) {
    return;
  }
  auto& times = order_times_[order.ticket.partition];
  times.push_back(context_->now);
  if (recovered_ && std::ssize(times) > budget) {
    findings_->require(times.rbegin()[budget] + tick <= context_->now,
                       "no zone passes its spawn budget", "{}", order.name);
  }
}

void SlotChecker::check_countdown(const Creature& boss) {
  const auto* before = std::exchange(last_boss_, &boss);
  if (before != nullptr && death_is_known(*before) &&
      before->order.ticket.life != boss.order.ticket.life &&
      !promises_->disturbed_since(fixture::boss, before->ordered_at)) {
    const auto fell_on = day_at(before->killed_at_hour - clock_slack);
    findings_->require(day_at(promises_->clock.most() + clock_slack) > fell_on,
                       "no boss comes back early", "{} fell on day {}", who(*before), fell_on);
  }
}

void SlotChecker::check_pace(const SpawnOrder& order) {
  if (const auto set = promises_->sets.find(order.name);
      set != promises_->sets.end() && !order.restored) {
    const auto pace = to_delay(set->second.definition.pacing_seconds);
    findings_->require(context_->now >= set->second.asked_at + pace * set_spawns_[order.name]++,
                       "no set runs ahead of its pace", "{}", order.name);
  }
}

void SlotChecker::check_timer(const Creature& before) {
  const auto* spawner = timer_of(before);
  if (spawner != nullptr && before.defeated &&
      spawner->respawn == Respawn{RespawnAfter{.game_hours = fixture::ore_hours}}) {
    const auto hours = promises_->clock.most() - before.killed_at_hour;
    findings_->require(hours + clock_slack >= fixture::ore_hours,
                       "no timer on the game clock fires early", "{} died {} hours ago",
                       who(before), hours);
  } else if (spawner != nullptr) {
    const auto delay = delays_after(before).first;
    findings_->require(context_->now >= *before.killed_at + delay, "no timer fires early",
                       "{} died {} ms ago", who(before),
                       (context_->now - *before.killed_at).count());
  }
}

bool SlotChecker::death_is_known(const Creature& creature) const {
  return creature.killed_at && (creature.acknowledged_at || creature.game_start == game_start_) &&
         !creature.released && !creature.given_away && !creature.despawn_asked;
}

const SpawnerDefinition* SlotChecker::timer_of(const Creature& creature) const {
  const auto spawner = promises_->spawners.find(creature.order.name);
  if (spawner == promises_->spawners.end() || !death_is_known(creature) ||
      promises_->disturbed_since(spawner->second, creature.ordered_at)) {
    return nullptr;
  }
  const auto& definition = spawner->second.definition;
  const bool is_its_own = !definition.refill_below && definition.reset_on.empty();
  const bool was_hurried =
      promises_->disturbed_since(definition.name, creature.ordered_at, Promises::Change::hurry) ||
      (!definition.tags.empty() && promises_->disturbed_since(fixture::herd, creature.ordered_at));
  return is_its_own && !was_hurried ? &definition : nullptr;
}

std::pair<Duration, Duration> SlotChecker::delays_after(const Creature& creature) const {
  const auto& spawner = promises_->spawners.at(creature.order.name).definition;
  const auto point = std::ranges::find(spawner.points, creature.order.pose.x, &SpawnPoint::x);
  const double usual = point != spawner.points.end() && point->respawn_seconds > 0
                           ? point->respawn_seconds
                           : spawner.respawn_seconds;
  const double least = spawner.scale_by_players ? spawner.scale_by_players->min_seconds : usual;
  const double most = usual + spawner.respawn_jitter_seconds;
  const double rate = spawner.tags.empty() ? 1 : promises_->rate;
  return {to_delay(least / rate), to_delay(most / rate)};
}

}  // namespace populace::test
