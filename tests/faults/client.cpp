#include "tests/faults/client.hpp"

#include <array>
#include <utility>

#include "tests/faults/fixture.hpp"

namespace populace::test {
namespace {

std::string subject_of(InstanceId instance) { return fmt::format("instance {}", number(instance)); }

}  // namespace

Client::Client(FaultContext& context, SpawnerOptions& world_file, Game& game, SlotChecker& slots,
               Promises& promises, Findings& findings)
    : context_{&context},
      world_file_{&world_file},
      game_{&game},
      slots_{&slots},
      promises_{&promises},
      findings_{&findings},
      ruled_spawners_{fixture::draw_ruled_spawners(context.dice)} {
  for (const auto& definition : ruled_spawners_) {
    give({definition.name, AddSpawner{definition}});
  }
}

void Client::give_a_command() { give(draw()); }

bool Client::command_the_clock(Command command) { return give({"clock", std::move(command)}); }

void Client::repeat_an_old_command() {
  if (!commands_.empty()) {
    send(context_->dice.between(0, std::ssize(commands_) - 1));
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
  auto& tracked = commands_.at(number(reply.id));
  if (tracked.answer) {
    findings_->require(tracked.answer == reply.outcome, "a repeated request gets the first answer",
                       "about {}", tracked.subject);
    return;
  }
  tracked.answer = reply.outcome;
  open_.erase(tracked.subject);
  promises_->answered(tracked.command, reply.outcome);
}

Client::TrackedCommand Client::draw() {
  auto& dice = context_->dice;
  const auto roll = dice.between(0, 99);
  if (dice.chance(0.04)) {
    return reload();
  }
  if (dice.chance(0.04)) {
    return {"clock", SetSpeed{.speed = dice.one_of(fixture::speeds)}};
  }
  if (dice.chance(0.04)) {
    return {fixture::cap, SetCap{.cap = fixture::cap, .max = dice.between(0, 5)}};
  }
  if (dice.chance(0.02)) {
    return {fixture::herd, SetRespawnRate{.rate = dice.one_of(fixture::rates),
                                          .with_tag = fixture::herd,
                                          .for_seconds = maybe_a_few_seconds()}};
  }
  if (roll < 8) {
    return control_a_spawner();
  }
  if (roll < 30) {
    return about_a_spawner();
  }
  if (roll < 40) {
    return about_a_set();
  }
  if (roll < 57) {
    return about_an_instance();
  }
  if (roll < 67) {
    return about_an_entity();
  }
  if (roll < 75) {
    return {fixture::omen, change_flag({.flag = fixture::omen})};
  }
  if (roll < 86) {
    return about_a_player();
  }
  if (roll < 91) {
    return {"boss", AdvanceBoss{.boss = fixture::boss}};
  }
  if (roll < 95) {
    return {"boss", RaiseBossPower{.boss = fixture::boss}};
  }
  if (roll < 99) {
    return {"clock", SkipTime{.game_hours = static_cast<double>(dice.between(1, 30))}};
  }
  return {"jobs", EnqueueGeneration{.garrison = fixture::camp,
                                    .zone = "plain",
                                    .x = 1000.0 * static_cast<double>(promises_->jobs.size())}};
}

Client::TrackedCommand Client::about_a_spawner() {
  auto& dice = context_->dice;
  auto definition = any_spawner();
  const auto name = definition.name;
  if (dice.chance(0.15)) {
    return {name, RemoveSpawner{.spawner = name}};
  }
  if (dice.chance(0.25)) {
    const auto instance =
        definition.instance_template ? dice.one_of(fixture::instances) : InstanceId{};
    return {name, ResetSpawner{.spawner = name, .instance = instance}};
  }
  if (definition.down_flag.empty() && !definition.refill_below && definition.points.empty()) {
    definition.count = dice.between(0, 4);
  }
  if (!definition.cap.empty() && dice.chance(0.15)) {
    definition.cap.clear();
  }
  if (!definition.instance_template && dice.chance(0.2)) {
    definition.zone = dice.one_of(fixture::open_zones);
  }
  return {name, AddSpawner{.definition = std::move(definition)}};
}

Client::TrackedCommand Client::control_a_spawner() {
  auto& dice = context_->dice;
  const auto name = any_spawner().name;
  const auto spawner = promises_->spawners.find(name);
  if (spawner == promises_->spawners.end() || !spawner->second.id) {
    return about_a_spawner();
  }
  if (spawner->second.pause && dice.chance(0.8)) {
    return {name, ResumeSpawners{.spawner = name}};
  }
  if (dice.chance(0.6)) {
    return {name, SpawnNow{.spawner = name}};
  }
  return {name, PauseSpawners{.spawner = name, .despawn = dice.chance(0.5)}};
}

Client::TrackedCommand Client::about_an_entity() {
  auto& dice = context_->dice;
  auto targets = slots_->owned();
  // The audit counts the other owners' losses by their events, and a despawn may have none.
  std::erase_if(targets, [&](const Creature* creature) {
    const auto& name = creature->order.name;
    return !creature->announced || name == fixture::relics ||
           !(promises_->spawners.contains(name) || fixture::is_wave(name));
  });
  if (!targets.empty() && dice.chance(0.4)) {
    return {"despawn",
            DespawnEntity{.entity = dice.one_of(targets)->entity, .defeated = dice.chance(0.5)}};
  }
  return {"release", ReleaseEntity{.entity = game_->any_entity().value_or(EntityId{1})}};
}

Client::TrackedCommand Client::about_a_player() {
  auto& dice = context_->dice;
  const std::string player = dice.one_of(fixture::players);
  if (dice.chance(0.3)) {
    return {player, change_flag({.flag = fixture::hero, .player = player})};
  }
  return {player, MovePlayer{.player = player,
                             .zone = dice.one_of(fixture::open_zones),
                             .x = dice.one_of(fixture::spots),
                             .y = dice.one_of(fixture::floors)}};
}

Client::TrackedCommand Client::reload() {
  ApplyWorld apply{world_file_->populations, world_file_->bosses, world_file_->garrisons};
  const auto goats = fixture::goats(context_->dice.between(0, 4));
  std::erase_if(apply.populations, [&](const auto& one) { return one.name == goats.name; });
  if (context_->dice.chance(0.8)) {
    apply.populations.push_back(goats);
  }
  return {goats.name, std::move(apply)};
}

Client::TrackedCommand Client::about_a_set() {
  auto& dice = context_->dice;
  if (!promises_->sets.empty() && dice.chance(0.4)) {
    const auto [name, set] = dice.one_of(promises_->sets);
    if (const auto& where = set.definition; !set.cancel) {
      return {where.instance == InstanceId{} ? name : subject_of(where.instance),
              CancelSpawnSet{name, dice.chance(0.5), where.zone, where.instance}};
    }
  }
  auto start = new_set(dice.one_of(fixture::open_zones), {});
  return {start.definition.name, start};
}

Client::TrackedCommand Client::about_an_instance() {
  auto& dice = context_->dice;
  const auto instance = dice.one_of(fixture::instances);
  const auto subject = subject_of(instance);
  if (context_->now < promises_->forgotten_by[instance]) {
    return about_a_spawner();  // it is not known whether the instance is still kept
  }
  const bool active = promises_->instances.contains(instance);
  constexpr std::array<std::optional<double>, 4> keeps{std::nullopt, 2, fixture::long_wait_seconds,
                                                       fixture::long_wait_seconds};
  switch (active || dice.chance(0.2) ? dice.between(0, active ? 4 : 1) : 0) {
    case 0:
      return {subject, ActivateInstance{fixture::dungeon, instance}};
    case 1:
      return {subject, DeactivateInstance{fixture::dungeon, instance, dice.one_of(keeps)}};
    case 2:
      return {subject,
              change_flag({.flag = fixture::omen, .zone = fixture::dungeon, .instance = instance})};
    case 3:
      return {subject, AddSpawner{fixture::warden(instance)}};
    default:
      return {subject, new_set(fixture::dungeon, instance)};
  }
}

StartSpawnSet Client::new_set(std::string zone, InstanceId instance) {
  return {{.name = fmt::format("wave-{}", commands_.size()),
           .zone = std::move(zone),
           .instance = instance,
           .total = context_->dice.between(0, 4),
           .pacing_seconds = static_cast<double>(context_->dice.between(0, 2)),
           .lifetime_seconds = maybe_a_few_seconds()}};
}

SetFlag Client::change_flag(SetFlag where) {
  where.value = context_->dice.chance(0.6);
  where.for_seconds = where.value ? maybe_a_few_seconds() : std::nullopt;
  return where;
}

std::optional<double> Client::maybe_a_few_seconds() {
  auto& dice = context_->dice;
  return dice.chance(0.3) ? std::optional{static_cast<double>(dice.between(1, 6))} : std::nullopt;
}

SpawnerDefinition Client::any_spawner() {
  auto& dice = context_->dice;
  return dice.one_of(ruled_spawners_.empty() || dice.chance(0.6) ? fixture::plain_spawners()
                                                                 : ruled_spawners_);
}

bool Client::give(TrackedCommand tracked) {
  if (!open_.emplace(tracked.subject, commands_.size()).second) {
    return false;
  }
  if (const auto* apply = std::get_if<ApplyWorld>(&tracked.command)) {
    world_file_->populations = apply->populations;  // which the next start reads
  }
  if (const auto* move = std::get_if<MovePlayer>(&tracked.command)) {
    game_->place(*move);
  }
  if (const auto* despawn = std::get_if<DespawnEntity>(&tracked.command)) {
    game_->reserve(despawn->entity);
    slots_->despawn_asked(despawn->entity);
  }
  promises_->asked(tracked.command);
  commands_.push_back(std::move(tracked));
  send(commands_.size() - 1);
  return true;
}

void Client::send(std::size_t index) {
  outbox_.push_back({.id = CallId{index},
                     .command = commands_[index].command,
                     .request_id = std::to_string(index)});
}

}  // namespace populace::test
