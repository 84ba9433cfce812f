// How a zone starts, restarts and removes the actors of its spawners and sets.

#include <algorithm>
#include <fmt/format.h>

#include "actors/spawn_set.hpp"
#include "actors/spawner.hpp"
#include "actors/zone/zone_state.hpp"

namespace populace {
namespace {

/// After this many failures in a row, the input at fault is dropped and the restart waits.
constexpr int failures_before_pause = 3;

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
  using Kinds = boost::mp11::mp_list<Redefine, WatchedFlags, Presence, Neighbourhood, PlayerMoved,
                                     GameClock, Allowance>;
  return std::visit(
      []<class Input>(const Input&) { return boost::mp11::mp_contains<Kinds, Input>::value; },
      *message.input);
}

}  // namespace

void Zone::recover(PartitionRows rows, std::vector<Assign> assignments) {
  for (auto& assignment : assignments) {
    auto& owner = admit(std::move(assignment));
    launch(owner, take_stored(rows, owner.id()), true);
  }
  const auto reason =
      partition_.closing ? DespawnReason::instance_closed : DespawnReason::spawner_removed;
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
    launch(owner, take_stored(rows, row.life));
  }
}

Zone::SupervisedOwner& Zone::admit(Assign assignment) {
  auto& owner = owners_[assignment.life];
  owner.assignment = std::move(assignment);
  owner.attachment = attachment_;
  return owner;
}

void Zone::launch(SupervisedOwner& owner, std::optional<StoredOwner> stored, bool after_downtime) {
  const auto& assignment = owner.assignment;
  if (!stored) {
    const auto seed = Seed{assignment.seed}.with(partition_.seed);
    stored = StoredOwner{.progress = {.random = Random{seed}.state()}};
  }
  OwnerStart start{.zone = self_.handle(),
                   .setup = {.settings = self_.environment()->settings,
                             .blueprint = assignment.blueprint,
                             .owner = assignment.owner,
                             .life = assignment.life,
                             .partition = partition_.id,
                             .instance = partition_.place.instance},
                   .stored = std::move(*stored),
                   .attachment = owner.attachment,
                   .surroundings = subscribe(owner),
                   .after_downtime = after_downtime};
  auto* spawn_owner =
      assignment.blueprint->as<SetRole>() != nullptr ? spawn_spawn_set : spawn_spawner;
  owner.actor = Child{spawn_owner(self_.system(), self_.environment(), std::move(start))};
  self_.watch(*owner.actor);
  owner.unanswered.erase(std::ranges::remove_if(owner.unanswered, is_about_surroundings).begin(),
                         owner.unanswered.end());
  owner.unanswered.emplace_back(Wake{});
  for (const auto& message : owner.unanswered) {
    self_.send(*owner.actor, message);
  }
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
  auto& owner = entry->second;
  self_.log().warn(fmt::format("restarting spawner {} in zone {:?}", number(owner.assignment.owner),
                               partition_.place.zone));
  owner.actor = {};
  wakes_.set(owner.id(), std::nullopt);
  if (++owner.failures < failures_before_pause) {
    request_rows(owner);
  } else {
    if (!owner.unanswered.empty()) {
      if (const auto* request = request_in(*owner.unanswered.front().input)) {
        answer(*request, Error{.code = ErrorCode::unavailable, .message = "the spawner failed"});
      }
      owner.unanswered.erase(owner.unanswered.begin());
    }
    wakes_.set(owner.id(), self_.now() + self_.settings().resend_after);
  }
  flush_soon();
}

void Zone::request_rows(SupervisedOwner& owner) {
  owner.awaits_rows = true;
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
      launch(owner, take_stored(rows, id));
    }
  }
}

Surroundings Zone::subscribe(SupervisedOwner& owner) {
  const auto& blueprint = *owner.assignment.blueprint;
  flags_.subscribe(owner.id(), *blueprint.subscription);
  return {.clock = clock_,
          .flags = flags_.watched_by(*blueprint.subscription),
          .presence = players_.subscribe(owner.id(), *blueprint.subscription),
          .neighbourhood = players_.watch(owner.id(), blueprint.reach(blueprint.area.bounds()))};
}

void Zone::unsubscribe(const SupervisedOwner& owner) {
  flags_.unsubscribe(owner.id(), *owner.assignment.blueprint->subscription);
  players_.unsubscribe(owner.id());
}

void Zone::remove_finished(SupervisedOwner& owner) {
  const auto id = owner.id();
  batch_.writes.push_back(erase_row(LifeRow{.life = id}));
  if (owner.attachment) {
    batch_.outputs.add_order(owner.attachment->epoch,
                             OwnerEnded{.partition = partition_.id, .life = id});
  }
  if (owner.assignment.blueprint->as<SetRole>() != nullptr) {
    dispatch(SetEnded{.life = id});
  }
  for (const auto& message : owner.unanswered) {
    answer_for_nobody(*message.input);
  }
  wakes_.set(owner.id(), std::nullopt);
  unsubscribe(owner);
  budget_.want(id, 0);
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
