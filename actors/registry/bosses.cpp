#include "actors/registry/bosses.hpp"

#include <algorithm>
#include <utility>

#include "actors/boss.hpp"

namespace populace {
namespace {

Plan spawner_plan(const BossDefinition& boss, const BossSpawnRequest& where, std::int64_t power) {
  return {.definition = {.name = boss.name,
                         .zone = where.zone,
                         .x = where.place.x,
                         .z = where.place.z,
                         .y = where.place.y,
                         .facing = where.place.facing,
                         .kind = boss.kind,
                         .appearance = boss.appearance,
                         .respawn = RespawnAt::never,
                         .tags = boss.tags},
          .role = BossRole{.power = power}};
}

}  // namespace

Bosses::Bosses(HomePartition& home, const WorldTable& worlds, Owners& owners, AnchorTable anchors,
               PartitionRows& rows, std::int64_t today)
    : home_{&home},
      worlds_{&worlds},
      owners_{&owners},
      anchors_{std::move(anchors)},
      today_{today} {
  for (const auto& row : rows.all<BossRow>()) {
    launch(bosses_[row.id] = {.row = row, .newest = row.definition});
  }
}

Handled Bosses::on(AddBoss& command, const Request& request) {
  const auto* holder = owners_->directory().find(command.definition.name, {});
  if (holder != nullptr && holder->type() != OwnerType::boss) {
    return name_taken_by(*holder);
  }
  if (const auto room = owners_->check_room(holder == nullptr ? 1 : 0); !room) {
    return room.error();
  }
  put(std::move(command.definition), Origin::run_time, request);
  return std::nullopt;
}

Handled Bosses::on(const RemoveBoss& command, const Request& /*request*/) {
  const auto* boss = find(command.boss);
  if (boss != nullptr) {
    remove(boss->row.id);
  }
  return boss != nullptr;
}

Handled Bosses::on(const GetBoss& command, const Request& request) {
  const auto* boss = find(command.boss);
  return ask(command.boss, request,
             BossStatusWanted{.entity = boss != nullptr ? boss->entity : std::nullopt});
}

Handled Bosses::on(const ReleaseBoss& command, const Request& request) {
  return find(command.boss) != nullptr ? ask(command.boss, request, command) : false;
}

Handled Bosses::on(const AdvanceBoss& command, const Request& request) {
  return ask(command.boss, request, command);
}

Handled Bosses::on(const RaiseBossPower& command, const Request& request) {
  return ask(command.boss, request, command);
}

Handled Bosses::on(const SetAnchor& command, const Request& /*request*/) {
  anchors_.put(command);
  for (const auto& [id, boss] : bosses_) {
    tell(boss, {.command = AnchorsChanged{.anchors = anchors_.snapshot()}});
  }
  return std::monostate{};
}

void Bosses::put(BossDefinition definition, Origin origin, const Request& request) {
  auto* boss = find(definition.name);
  if (boss == nullptr) {
    const auto plan = spawner_plan(definition, {.zone = definition.lairs.front().zone}, 1);
    const auto id = owners_->add(plan, origin, false).id;
    boss = &bosses_[id];
    boss->row = {.id = id, .definition = definition, .day = today_};
    home_->put(boss->row);
    launch(*boss);
  } else if (auto entry = *owners_->directory().find(boss->row.id); entry.origin < origin) {
    entry.origin = origin;
    owners_->save(std::move(entry));
  }
  boss->newest = definition;
  tell(*boss, {.request = request, .command = AddBoss{.definition = std::move(definition)}});
}

void Bosses::remove(SpawnerId id) {
  home_->callers().answer_instead_of(
      id, Error{.code = ErrorCode::not_found, .message = "it was removed"});
  home_->erase(BossRow{.id = id});
  owners_->remove(*owners_->directory().find(id));
  bosses_.erase(id);
}

const BossDefinition& Bosses::definition_of(SpawnerId id) const { return bosses_.at(id).newest; }

void Bosses::take(BossStep& step) {
  auto* boss = find(step.row.id);
  if (boss == nullptr) {
    return;
  }
  if (boss->row != step.row) {
    boss->row = std::move(step.row);
    home_->put(boss->row);
  }
  const auto& entry = *owners_->directory().find(boss->row.id);
  const auto& definition = boss->row.definition;
  const auto& progress = *boss->row.progress;
  const auto& zone = definition.lairs[progress.lair].zone;
  if (step.spawn_request) {
    owners_->start_new_life(entry, spawner_plan(definition, *step.spawn_request, progress.power));
  } else if (progress.state != BossState::active &&
             (entry.life != LifeId{} || entry.definition().zone != zone ||
              entry.definition().tags != definition.tags)) {
    owners_->start_new_life(entry, spawner_plan(definition, {.zone = zone}, progress.power), false);
  }
  home_->raise(std::move(step.events));
  home_->answer(std::move(step.answer));
}

void Bosses::note(const BossFell& fall) {
  if (const auto* found = owners_->directory().find_life(fall.life)) {
    auto entry = *found;
    entry.fall = fall;
    tell(bosses_.at(owners_->save(std::move(entry)).id), {.command = fall});
  }
}

void Bosses::note(const IndexUpdate& update) {
  // An update from an earlier life is about an earlier entity.
  if (const auto boss = bosses_.find(update.owner);
      boss != bosses_.end() &&
      owners_->directory().find(update.owner)->life == update.ticket.life) {
    boss->second.entity =
        update.ownership == Ownership::owned ? std::optional{update.entity} : std::nullopt;
  }
}

void Bosses::note(const Event& event) {
  // An anchor may be an entity that populace spawned.
  if (const auto* removed = std::get_if<Removed>(&event)) {
    note_removed(removed->entity);
  } else if (const auto* despawned = std::get_if<Despawned>(&event)) {
    note_removed(despawned->entity);
  }
}

void Bosses::note_removed(EntityId entity) {
  if (!anchors_.empty()) {
    drop_anchors(anchors_.of_entity(entity), true);
  }
}

void Bosses::reach_day(std::int64_t day) {
  if (std::exchange(today_, day) != day) {
    repeat_day();
  }
}

void Bosses::repeat_day() {
  for (const auto& [id, boss] : bosses_) {
    tell_day(boss);
  }
}

void Bosses::tell_day(const Boss& boss) {
  // The day is held back while an anchor's world is not attached: it may have restarted without it.
  const bool unsure = std::ranges::any_of(boss.newest.lairs, [&](const Lair& lair) {
    return anchors_.snapshot()->contains({lair.zone, lair.anchor}) &&
           !worlds_->attachment_of(lair.zone);
  });
  tell(boss, {.command = DayReached{.day = unsure ? boss.row.day : today_}});
}

void Bosses::drop_anchors_in(const std::set<std::string>& zones, std::uint64_t up_to) {
  drop_anchors(anchors_.in_zones(zones, up_to), false);
}

std::vector<SpawnerId> Bosses::ids() const {
  std::vector<SpawnerId> ids;
  ids.reserve(bosses_.size());
  for (const auto& [id, boss] : bosses_) {
    ids.push_back(id);
  }
  return ids;
}

void Bosses::on_down(const caf::actor_addr& actor) {
  for (auto& [id, boss] : bosses_) {
    if (boss.actor.is(actor)) {
      home_->callers().answer_instead_of(
          id, Error{.code = ErrorCode::unavailable, .message = "it failed"});
      boss.newest = boss.row.definition;
      launch(boss);
    }
  }
}

void Bosses::launch(Boss& boss) {
  const auto& self = home_->self();
  boss.actor = Child{
      spawn_boss(self.system(), self.environment(),
                 {.registry = self.handle(), .row = boss.row, .anchors = anchors_.snapshot()})};
  self.watch(*boss.actor);
  if (const auto& entry = *owners_->directory().find(boss.row.id); entry.fall) {
    tell(boss, {.command = *entry.fall});
  }
  tell_day(boss);
}

void Bosses::tell(const Boss& boss, ToBoss message) {
  home_->callers().expect_answer(message.request, boss.row.id);
  home_->self().send(*boss.actor, std::move(message));
}

Handled Bosses::ask(const SpawnerRef& reference, const Request& request,
                    decltype(ToBoss::command) input) {
  const auto* boss = find(reference);
  if (boss == nullptr) {
    return Error{.code = ErrorCode::not_found,
                 .message = "there is no " + describe("boss", reference)};
  }
  tell(*boss, {.request = request, .command = std::move(input)});
  return std::nullopt;
}

Bosses::Boss* Bosses::find(const SpawnerRef& reference) {
  const auto* entry = owners_->directory().find(reference, {});
  const auto boss = entry == nullptr ? bosses_.end() : bosses_.find(entry->id);
  return boss == bosses_.end() ? nullptr : &boss->second;
}

void Bosses::drop_anchors(const std::vector<AnchorKey>& keys, bool removed_by_game) {
  if (keys.empty()) {
    return;
  }
  anchors_.erase(keys);
  for (const auto& key : keys) {
    const auto removed = removed_by_game ? std::optional{key} : std::nullopt;
    for (const auto& [id, boss] : bosses_) {
      tell(boss, {.command = AnchorsChanged{.anchors = anchors_.snapshot(), .removed = removed}});
    }
  }
}

}  // namespace populace
