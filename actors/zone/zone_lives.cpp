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

std::optional<OwnerMemory> take_memory(PartitionRows& rows, LifeId life) {
  const auto own = std::ranges::equal_range(rows.all<LifeRow>(), life, {}, &LifeRow::life);
  if (own.empty()) {
    return std::nullopt;
  }
  OwnerMemory memory{.progress = std::move(own.front().progress)};
  for (auto& row : std::ranges::equal_range(rows.all<SlotRow>(), life, {}, &SlotRow::life)) {
    memory.slots.push_back({.index = row.index, .slot = std::move(row.slot)});
  }
  return memory;
}

/// A restarted actor starts with its current surroundings, so these inputs are not repeated.
bool is_about_surroundings(const ToOwner& message) {
  using Kinds = boost::mp11::mp_list<Redefine, WatchedFlags, Presence, Neighbourhood, Sighting,
                                     GameClock, Allowance>;
  return std::visit(
      []<class Input>(const Input&) { return boost::mp11::mp_contains<Kinds, Input>::value; },
      *message.input);
}

}  // namespace

void Zone::recover(PartitionRows rows, std::vector<Assign> assignments) {
  for (auto& assignment : assignments) {
    auto& life = admit(std::move(assignment));
    launch(life, take_memory(rows, life.id()), true);
  }
  const auto reason =
      partition_.closing ? DespawnReason::instance_closed : DespawnReason::spawner_removed;
  for (const auto& row : rows.all<LifeRow>()) {
    if (lives_.contains(row.life)) {
      continue;
    }
    // Its plan was removed, but the zone did not get as far as ending it.
    const auto slots = std::ranges::equal_range(rows.all<SlotRow>(), row.life, {}, &SlotRow::life);
    Plan plan{.definition = {
                  .name = row.name, .zone = partition_.place.zone, .count = std::ssize(slots)}};
    auto& life = admit(
        {.owner = row.owner,
         .life = row.life,
         .blueprint = std::make_shared<const Blueprint>(std::move(plan), self_.rules().calendar)});
    tell(life, End{.life = row.life, .fate = {.despawn = reason}});
    launch(life, take_memory(rows, row.life));
  }
}

Zone::Life& Zone::admit(Assign assignment) {
  auto& life = lives_[assignment.life];
  life.assignment = std::move(assignment);
  life.attachment = attachment_;
  return life;
}

void Zone::launch(Life& life, std::optional<OwnerMemory> memory, bool after_downtime) {
  const auto& assignment = life.assignment;
  if (!memory) {
    const auto seed = Seed{assignment.seed}.with(partition_.seed);
    memory = OwnerMemory{.progress = {.random = Random{seed}.state()}};
  }
  OwnerStart start{.zone = self_.handle(),
                   .seat = {.rules = self_.environment()->rules,
                            .blueprint = assignment.blueprint,
                            .owner = assignment.owner,
                            .life = assignment.life,
                            .partition = partition_.id,
                            .instance = partition_.place.instance},
                   .memory = std::move(*memory),
                   .attachment = life.attachment,
                   .surroundings = enrol(life),
                   .after_downtime = after_downtime};
  auto* spawn_owner =
      assignment.blueprint->as<SetRole>() != nullptr ? spawn_spawn_set : spawn_spawner;
  life.actor = Child{spawn_owner(self_.system(), self_.environment(), std::move(start))};
  self_.watch(*life.actor);
  life.unanswered.erase(std::ranges::remove_if(life.unanswered, is_about_surroundings).begin(),
                        life.unanswered.end());
  life.unanswered.emplace_back(Wake{});
  for (const auto& message : life.unanswered) {
    self_.send(*life.actor, message);
  }
}

void Zone::on_down(const caf::actor_addr& other, bool failed) {
  const auto is_other = [&](const auto& entry) { return entry.second.actor.is(other); };
  const auto entry = failed ? std::ranges::find_if(lives_, is_other) : lives_.end();
  if (entry == lives_.end()) {
    return;
  }
  if (!self_.environment()->keeps_rows) {
    self_.fail({.code = ErrorCode::unavailable, .message = "one of its spawners has failed"});
    return;
  }
  auto& life = entry->second;
  self_.log().warn(fmt::format("restarting spawner {} in zone {:?}", number(life.assignment.owner),
                               partition_.place.zone));
  life.actor = {};
  wakes_.set(life.id(), std::nullopt);
  if (++life.failures < failures_before_pause) {
    request_rows(life);
  } else {
    if (!life.unanswered.empty()) {
      if (const auto* request = request_in(*life.unanswered.front().input)) {
        answer(*request, Error{.code = ErrorCode::unavailable, .message = "the spawner failed"});
      }
      life.unanswered.erase(life.unanswered.begin());
    }
    wakes_.set(life.id(), self_.now() + self_.rules().resend_after);
  }
  flush_soon();
}

void Zone::request_rows(Life& life) {
  life.awaits_rows = true;
  flush();  // so that the rows include its last steps
  self_.send(committer_, Load{.partition = partition_.id});
  ++loads_in_flight_;
}

void Zone::restart_failed(PartitionRows& rows) {
  if (--loads_in_flight_ > 0) {
    return;  // another owner has failed since, so wait for the newer rows
  }
  for (const auto id : lives_in_order()) {
    if (auto& life = lives_.at(id); std::exchange(life.awaits_rows, false)) {
      withdraw(life);
      launch(life, take_memory(rows, id));
    }
  }
}

Surroundings Zone::enrol(Life& life) {
  const auto& blueprint = *life.assignment.blueprint;
  flags_.subscribe(life.id(), *blueprint.subscription);
  return {.clock = clock_,
          .flags = flags_.watched_by(*blueprint.subscription),
          .presence = onlookers_.enrol(life.id(), *blueprint.subscription),
          .neighbourhood = onlookers_.watch(life.id(), blueprint.reach(blueprint.area.bounds()))};
}

void Zone::withdraw(const Life& life) {
  flags_.unsubscribe(life.id(), *life.assignment.blueprint->subscription);
  onlookers_.withdraw(life.id());
}

void Zone::bury(Life& life) {
  const auto id = life.id();
  batch_.writes.push_back(erase_row(LifeRow{.life = id}));
  if (life.attachment) {
    batch_.outputs.add_order(life.attachment->epoch,
                             OwnerEnded{.partition = partition_.id, .life = id});
  }
  if (life.assignment.blueprint->as<SetRole>() != nullptr) {
    dispatch(SetEnded{.life = id});
  }
  for (const auto& message : life.unanswered) {
    answer_for_nobody(*message.input);
  }
  wakes_.set(life.id(), std::nullopt);
  withdraw(life);
  budget_.want(id, 0);
  lives_.erase(id);
}

std::vector<LifeId> Zone::lives_in_order() const {
  std::vector<LifeId> ids;
  ids.reserve(lives_.size());
  for (const auto& entry : lives_) {
    ids.push_back(entry.first);
  }
  std::ranges::sort(ids);
  return ids;
}

}  // namespace populace
