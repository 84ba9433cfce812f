// How a zone starts, restarts and removes the actors of its spawners and sets.

#include <algorithm>
#include <fmt/format.h>

#include "actors/spawn_set.hpp"
#include "actors/spawner.hpp"
#include "actors/zone/zone_state.hpp"
#include "messages/is_one_of.hpp"

namespace populace {
namespace {

std::optional<StoredOwner> take_stored(PartitionRows& rows, LifeId life) {
  const auto own = std::ranges::equal_range(rows.all<LifeRow>(), life, {}, &LifeRow::life);
  if (own.empty()) {
    return std::nullopt;
  }
  StoredOwner stored{.progress = std::move(own.front().progress)};
  for (auto& row : std::ranges::equal_range(rows.all<SlotRow>(), life, {}, &SlotRow::life)) {
    stored.slots.push_back({.index = row.index, .slot = std::move(row.slot)});
  }
  return stored;
}

/// A restarted actor starts with its current surroundings, so these inputs are not repeated.
bool is_about_surroundings(const ToOwner& message) {
  return is_one_of<Redefine, WatchedFlags, Neighbourhood, PlayerChanges, GameClock, Allowance,
                   Controls, WaveEnd, Suspend>(message.input());
}

/// Drops the oldest input. If that is the owner's only inventory, without which it would never
/// order, the next one is dropped instead, unless that one stops its orders anyway.
std::optional<ToOwner> drop_input_at_fault(UnansweredInputs& inputs) {
  if (inputs.inventories() != 1 || !std::holds_alternative<Inventory>(inputs.front())) {
    return inputs.empty() ? std::nullopt : std::optional{inputs.pop()};
  }
  if (inputs.size() == 1) {
    return std::nullopt;
  }
  auto rest = std::exchange(inputs, {});
  auto kept = rest.pop();
  auto dropped = rest.pop();
  if (std::holds_alternative<End>(dropped.input()) ||
      std::holds_alternative<Detach>(dropped.input())) {
    std::swap(kept, dropped);
  }
  for (inputs.push(kept); !rest.empty();) {
    inputs.push(rest.pop());
  }
  return dropped;
}

}  // namespace

void Zone::recover(PartitionRows rows, const std::vector<Assign>& assignments) {
  for (const auto& row : rows.all<FlagRow>()) {
    flags_.restore(row.flag, row.until);
  }
  for (const auto& row : rows.all<FlagRiseRow>()) {
    flags_.restore(row.flag, ZoneFlags::Rises{.count = row.number, .world = row.world});
  }
  for (const auto& row : rows.all<WaveEndRow>()) {
    wave_ends_.emplace(row.encounter, row.end);
  }
  const bool active = !partition_.closing && !partition_.kept_until;
  if (active) {
    flags_.expire(self_.now());
  }
  // The rises that it has missed come first, so that no spawner sees a flag that one of them
  // clears.
  for (const auto& assignment : assignments) {
    flags_.subscribe(assignment.life, *assignment.blueprint->subscription);
  }
  for (const auto& assignment : assignments) {
    for (const auto& [flag, number] : assignment.rises) {
      flags_.note_world_rise(flag, number);
    }
  }
  carry_out_flags();
  for (const auto& assignment : assignments) {
    launch(admit(assignment), take_stored(rows, assignment.life), assignment.controls, true);
  }

  const auto reason = active ? DespawnReason::spawner_removed : DespawnReason::instance_closed;
  for (const auto& row : rows.all<LifeRow>()) {
    if (owners_.contains(row.life)) {
      continue;
    }
    // Its plan was removed, but the zone did not get as far as ending it.
    const auto slots = std::ranges::equal_range(rows.all<SlotRow>(), row.life, {}, &SlotRow::life);
    Plan plan{.definition = {
                  .name = row.name, .zone = partition_.place.zone, .count = std::ssize(slots)}};
    auto& owner = admit({.owner = row.owner,
                         .life = row.life,
                         .blueprint = std::make_shared<const Blueprint>(
                             std::move(plan), self_.settings().calendar)});
    tell(owner, End{.life = row.life, .dismissal = {.despawn = reason}});
    launch(owner, take_stored(rows, row.life), {});
  }
}

Zone::SupervisedOwner& Zone::admit(const Assign& assignment) {
  const auto [entry, is_new] = owners_.try_emplace(assignment.life);
  auto& owner = entry->second;
  if (is_new) {
    owner = {.owner = assignment.owner,
             .life = assignment.life,
             .seed = assignment.seed,
             .attachment = attachment_};
  }
  owner.blueprint = assignment.blueprint;
  keep_controls(owner.life, assignment.controls);
  const auto& cap = owner.blueprint->subscription->cap;
  if (std::exchange(owner.capped, !cap.empty()) || owner.capped) {
    allowances_.assign(cap, assignment.cap_max,
                       {.life = owner.life,
                        .id = owner.owner,
                        .occupied = owner.occupied,
                        .unanswered_inputs = owner.actor ? owner.unanswered.size() : 0});
  }
  return owner;
}

void Zone::keep_controls(LifeId life, const Controls& controls) {
  if (controls.any()) {
    controls_.insert_or_assign(life, controls);
  } else {
    controls_.erase(life);
  }
}

void Zone::launch(SupervisedOwner& owner, std::optional<StoredOwner> stored,
                  const Controls& controls, bool after_downtime) {
  if (!stored) {
    const auto seed = Seed{owner.seed}.with(partition_.seed);
    stored = StoredOwner{.progress = {.random = Random{seed}.state()}};
  }
  // Its entities count against its cap before its first step, which may be long in coming.
  owner.occupied = static_cast<std::int32_t>(std::ranges::count_if(
      stored->slots, [](const NumberedSlot& some) { return some.slot.stage != Stage::vacant; }));
  if (owner.capped) {
    allowances_.note_capped_input(owner.life);
    allowances_.note_step(owner.life, true, {.occupied = owner.occupied}, 0);
  }
  OwnerStart start{.zone = self_.handle(),
                   .setup = {.settings = self_.environment()->settings,
                             .blueprint = owner.blueprint,
                             .owner = owner.owner,
                             .life = owner.life,
                             .partition = partition_.id,
                             .instance = partition_.place.instance},
                   .stored = std::move(*stored),
                   .attachment = owner.attachment,
                   .surroundings = subscribe(owner, controls),
                   .after_downtime = after_downtime};
  auto* spawn_owner = owner.blueprint->as<SetRole>() != nullptr ? spawn_spawn_set : spawn_spawner;
  owner.actor = Child{spawn_owner(self_.system(), self_.environment(), std::move(start))};
  self_.watch(*owner.actor);

  auto earlier_inputs = std::exchange(owner.unanswered, {});
  if (suspended_) {
    send(owner, ToOwner{Suspend{}});
  }
  while (!earlier_inputs.empty()) {
    if (auto message = earlier_inputs.pop(); !is_about_surroundings(message)) {
      send(owner, std::move(message));
    }
  }
  tell(owner, Wake{});
}

void Zone::on_down(const caf::actor_addr& other, bool failed) {
  const auto is_other = [&](const auto& entry) { return entry.second.actor.is(other); };
  const auto entry = failed ? std::ranges::find_if(owners_, is_other) : owners_.end();
  if (entry == owners_.end()) {
    return;
  }
  if (!self_.environment()->keeps_rows) {
    self_.fail({.code = ErrorCode::unavailable, .message = "one of its spawners has failed"});
    return;
  }
  send_player_news();
  auto& owner = entry->second;
  self_.log().warn(fmt::format("restarting spawner {} in zone {:?}", number(owner.owner),
                               partition_.place.zone));
  owner.actor = {};
  allowances_.note_failed(owner.life);
  repeats_.set(owner.life, std::nullopt);
  wakes_.set(owner.life, std::nullopt);
  if (owner.failures < failures_before_pause) {
    ++owner.failures;
  }
  if (owner.failures < failures_before_pause) {
    request_rows(owner);
  } else {
    if (const auto dropped = drop_input_at_fault(owner.unanswered)) {
      if (const auto* request = request_in(dropped->input())) {
        answer(*request, Error{.code = ErrorCode::unavailable, .message = "the spawner failed"});
      }
    }
    wakes_.set(owner.life, self_.now() + self_.settings().resend_after);
  }
  flush_soon();
}

void Zone::request_rows(SupervisedOwner& owner) {
  owner.awaits_rows = true;
  record_held_refusals();
  flush();  // so that the rows include its last steps
  self_.send(committer_, Load{.partition = partition_.id});
  ++loads_in_flight_;
}

void Zone::restart_failed(PartitionRows& rows) {
  if (--loads_in_flight_ > 0) {
    return;  // another owner has failed since, so wait for the newer rows
  }
  for (const auto id : lives_in_order()) {
    if (auto& owner = owners_.at(id); std::exchange(owner.awaits_rows, false)) {
      unsubscribe(owner);
      const auto controls = controls_.find(id);
      launch(owner, take_stored(rows, id),
             controls == controls_.end() ? Controls{} : controls->second);
    }
  }
}

Surroundings Zone::subscribe(SupervisedOwner& owner, const Controls& controls) {
  const auto& blueprint = *owner.blueprint;
  flags_.subscribe(owner.life, *blueprint.subscription);
  const auto wave_end = wave_ends_.find(owner.life);
  return {.clock = clock_,
          .flags = flags_.watched_by(*blueprint.subscription),
          .presence = players_.subscribe(owner.life, *blueprint.subscription),
          .neighbourhood = players_.watch(owner.life, blueprint.reach()),
          .controls = controls,
          .wave_end = wave_end == wave_ends_.end() ? WaveEnd{} : wave_end->second};
}

void Zone::unsubscribe(const SupervisedOwner& owner) {
  flags_.unsubscribe(owner.life, *owner.blueprint->subscription);
  players_.unsubscribe(owner.life);
}

void Zone::remove_finished(SupervisedOwner& owner, bool cleared) {
  const auto id = owner.life;
  batch_->writes.push_back(erase_row(LifeRow{.life = id}));
  if (owner.attachment) {
    batch_->outputs.add_order(owner.attachment->epoch,
                              OwnerEnded{.partition = partition_.id, .life = id});
  }
  if (const auto* set = owner.blueprint->as<SetRole>()) {
    dispatch(SetEnded{.life = id});
    if (set->wave) {
      end_wave(*set->wave, cleared);
    }
  }
  if (wave_ends_.erase(id) > 0) {
    batch_->writes.push_back(erase_row(WaveEndRow{.encounter = id}));
  }
  while (!owner.unanswered.empty()) {
    answer_for_nobody(owner.unanswered.pop().input());
  }
  repeats_.set(owner.life, std::nullopt);
  wakes_.set(owner.life, std::nullopt);
  unsubscribe(owner);
  allowances_.forget(id);
  controls_.erase(id);
  if (draining_) {
    draining_->erase(id);
  }
  owners_.erase(id);
}

std::vector<LifeId> Zone::lives_in_order() const {
  std::vector<LifeId> ids;
  ids.reserve(owners_.size());
  for (const auto& entry : owners_) {
    ids.push_back(entry.first);
  }
  std::ranges::sort(ids);
  return ids;
}

}  // namespace populace
