#include "src/simulate/scenario_player.hpp"

#include "src/simulate/wording.hpp"

namespace populace {
namespace {

class StepPlayer {
 public:
  StepPlayer(Deployment& deployment, Hunts* hunts)
      : deployment_{deployment}, world_{deployment.world()}, hunts_{hunts} {}

  Outcome operator()(const Command& command) {
    if (const auto* removal = std::get_if<RemoveEntity>(&command)) {
      deployment_.remove_entity(removal->entity, removal->defeated, removal->by);
      return {};
    }
    auto outcome = deployment_.execute(command);
    if (!std::holds_alternative<Error>(outcome)) {
      if (const auto* opened = std::get_if<ActivateInstance>(&command)) {
        world_.set_instance_open({.zone = opened->zone, .instance = opened->instance}, true);
      } else if (const auto* closed = std::get_if<DeactivateInstance>(&command)) {
        world_.set_instance_open({.zone = closed->zone, .instance = closed->instance}, false);
      } else if (const auto* move = std::get_if<MovePlayer>(&command)) {
        world_.put_player(*move);
      } else if (const auto* left = std::get_if<RemovePlayer>(&command)) {
        world_.remove_player(left->player);
      }
    }
    return outcome;
  }

  Outcome operator()(const WorldCommand& command) { return std::visit(*this, command); }

  Outcome operator()(const DeploymentCommand& command) { return std::visit(*this, command); }
  Outcome operator()(const ReloadFile& reload) { return deployment_.reload(reload); }

  Outcome operator()(const BalancingCommand& command) {
    return hunts_->play(std::get<Hunt>(command));
  }

  Outcome operator()(const Restart& crash) {
    deployment_.restart(crash);
    return {};
  }

  Outcome operator()(const Kill& kill) {
    const auto chosen = select(kill);
    if (!chosen) {
      return chosen.error();
    }
    for (const auto entity : *chosen) {
      deployment_.remove_entity(entity, kill.defeated, kill.by);
    }
    return {};
  }

  Outcome operator()(const Change& change) {
    const auto oldest = select({.spawner = change.spawner, .count = 1, .instance = change.instance})
                            .value_or(std::vector<EntityId>{});
    if (oldest.empty()) {
      return Error{.code = ErrorCode::not_found,
                   .message = "no live entity comes from " + spawner_words(change.spawner)};
    }
    deployment_.update_entity(
        {.entity = oldest.front(), .x = change.x, .z = change.z, .state = change.state});
    return {};
  }

 private:
  /// An encounter stands for all its waves, and a wave is known before it has begun.
  Expected<std::vector<EntityId>> select(const Kill& kill) {
    if (world_.has_spawned_for(kill.spawner)) {
      return world_.select(kill);
    }
    const auto* name = std::get_if<std::string>(&kill.spawner);
    std::optional<std::vector<EntityId>> chosen;
    deployment_.for_each_spawner([&](const SpawnerInfo& info) {
      const bool is_encounter = info.type == OwnerType::encounter;
      if (kill.spawner == SpawnerRef{info.spawner} ||
          (name != nullptr && !name->empty() && *name == info.name)) {
        chosen = is_encounter ? world_.select_in_waves(info.name, kill) : std::vector<EntityId>{};
      } else if (is_encounter && name != nullptr && encounter_of_wave(*name) == info.name) {
        chosen.emplace();
      }
    });
    if (chosen) {
      return *chosen;
    }
    return failure(ErrorCode::not_found,
                   "there is no spawner, set or boss " + spawner_words(kill.spawner));
  }

  Deployment& deployment_;
  SimulatedWorld& world_;
  Hunts* hunts_;
};

}  // namespace

Outcome play_step(const ScenarioStep& step, Deployment& deployment, Hunts* hunts) {
  if (!deployment.world_is_up()) {
    return Error{.code = ErrorCode::unavailable, .message = "the world is down"};
  }
  if (!deployment.service_is_up() && step.get_if<WorldCommand, Kill>() == nullptr) {
    return Error{.code = ErrorCode::unavailable, .message = "the service is down"};
  }
  return std::visit(StepPlayer{deployment, hunts}, step.command);
}

}  // namespace populace
