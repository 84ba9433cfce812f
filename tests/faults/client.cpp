#include "tests/faults/client.hpp"

#include <utility>

#include "tests/faults/cast.hpp"

namespace populace::test {
namespace {

std::string subject_of(InstanceId instance) { return fmt::format("instance {}", number(instance)); }

}  // namespace

void Client::give_a_command() { give(draw()); }

bool Client::command_the_clock(Command command) { return give({"clock", std::move(command)}); }

void Client::repeat_an_old_command() {
  if (!wishes_.empty()) {
    send(scene_->dice.between(0, std::ssize(wishes_) - 1));
  }
}

void Client::repeat_open_commands() {
  for (const auto& [subject, index] : open_) {
    send(index);
  }
}

void Client::repeat_players() {
  for (const auto& move : game_->players()) {
    give({move.player, move});
  }
}

void Client::hear(const Reply& reply) {
  const auto* error = std::get_if<Error>(&reply.outcome);
  if (error != nullptr && error->code == ErrorCode::unavailable) {
    return;
  }
  auto& wish = wishes_.at(number(reply.id));
  if (wish.answer) {
    findings_->require(wish.answer == reply.outcome, "a repeated request gets the first answer",
                       "about {}", wish.subject);
    return;
  }
  wish.answer = reply.outcome;
  open_.erase(wish.subject);
  promises_->answered(wish.command, reply.outcome);
}

Client::Wish Client::draw() {
  auto& dice = scene_->dice;
  const auto roll = dice.between(0, 99);
  if (dice.chance(0.04)) {
    return reload();
  }
  if (dice.chance(0.04)) {
    return {"clock", SetSpeed{.speed = dice.one_of(cast::speeds)}};
  }
  if (roll < 30) {
    return about_a_spawner();
  }
  if (roll < 42) {
    return about_a_set();
  }
  if (roll < 60) {
    return about_an_instance();
  }
  if (roll < 68) {
    return {"release", ReleaseEntity{.entity = game_->any_entity().value_or(EntityId{1})}};
  }
  if (roll < 76) {
    return {"omen", SetFlag{.flag = "omen", .value = dice.chance(0.5)}};
  }
  if (const std::string player = dice.one_of(cast::players); roll < 86) {
    if (dice.chance(0.3)) {
      return {player, SetFlag{.flag = "hero", .value = dice.chance(0.5), .player = player}};
    }
    return {player, MovePlayer{.player = player, .zone = dice.one_of(cast::open_zones)}};
  }
  if (roll < 91) {
    return {"boss", AdvanceBoss{.boss = cast::boss}};
  }
  if (roll < 95) {
    return {"boss", RaiseBossPower{.boss = cast::boss}};
  }
  if (roll < 99) {
    return {"clock", SkipTime{.game_hours = static_cast<double>(dice.between(1, 30))}};
  }
  return {"jobs", EnqueueGeneration{.garrison = cast::camp,
                                    .zone = "plain",
                                    .x = 1000.0 * static_cast<double>(promises_->jobs.size())}};
}

Client::Wish Client::about_a_spawner() {
  auto& dice = scene_->dice;
  auto definition = dice.one_of(cast::spawners());
  const auto name = definition.name;
  if (dice.chance(0.15)) {
    return {name, RemoveSpawner{.spawner = name}};
  }
  if (dice.chance(0.25)) {
    const auto instance =
        definition.instance_template ? dice.one_of(cast::instances) : InstanceId{};
    return {name, ResetSpawner{.spawner = name, .instance = instance}};
  }
  definition.count = dice.between(0, 4);
  if (!definition.instance_template && dice.chance(0.2)) {
    definition.zone = dice.one_of(cast::open_zones);
  }
  return {name, AddSpawner{.definition = std::move(definition)}};
}

Client::Wish Client::reload() {
  ApplyWorld apply{world_file_->populations, world_file_->bosses, world_file_->garrisons};
  const auto goats = cast::goats(scene_->dice.between(0, 4));
  std::erase_if(apply.populations, [&](const auto& one) { return one.name == goats.name; });
  if (scene_->dice.chance(0.8)) {
    apply.populations.push_back(goats);
  }
  return {goats.name, std::move(apply)};
}

Client::Wish Client::about_a_set() {
  auto& dice = scene_->dice;
  if (!promises_->sets.empty() && dice.chance(0.4)) {
    const auto [name, set] = dice.one_of(promises_->sets);
    if (const auto& where = set.definition; !set.cancel) {
      return {where.instance == InstanceId{} ? name : subject_of(where.instance),
              CancelSpawnSet{name, dice.chance(0.5), where.zone, where.instance}};
    }
  }
  auto start = new_set(dice.one_of(cast::open_zones), {});
  return {start.definition.name, start};
}

Client::Wish Client::about_an_instance() {
  auto& dice = scene_->dice;
  const auto instance = dice.one_of(cast::instances);
  const auto subject = subject_of(instance);
  switch (promises_->instances.contains(instance) ? dice.between(0, 4) : 0) {
    case 0:
      return {subject, ActivateInstance{cast::dungeon, instance}};
    case 1:
      return {subject, DeactivateInstance{cast::dungeon, instance}};
    case 2:
      return {subject, SetFlag{"omen", dice.chance(0.5), cast::dungeon, instance}};
    case 3:
      return {subject, AddSpawner{cast::warden(instance)}};
    default:
      return {subject, new_set(cast::dungeon, instance)};
  }
}

StartSpawnSet Client::new_set(std::string zone, InstanceId instance) {
  return {{.name = fmt::format("wave-{}", wishes_.size()),
           .zone = std::move(zone),
           .instance = instance,
           .total = scene_->dice.between(0, 4),
           .pacing_seconds = static_cast<double>(scene_->dice.between(0, 2))}};
}

bool Client::give(Wish wish) {
  if (!open_.emplace(wish.subject, wishes_.size()).second) {
    return false;
  }
  if (const auto* apply = std::get_if<ApplyWorld>(&wish.command)) {
    world_file_->populations = apply->populations;  // which the next start reads
  }
  if (const auto* move = std::get_if<MovePlayer>(&wish.command)) {
    game_->place(*move);
  }
  promises_->asked(wish.command);
  wishes_.push_back(std::move(wish));
  send(wishes_.size() - 1);
  return true;
}

void Client::send(std::size_t index) {
  outbox_.push_back({.id = CallId{index},
                     .command = wishes_[index].command,
                     .request_id = std::to_string(index)});
}

}  // namespace populace::test
