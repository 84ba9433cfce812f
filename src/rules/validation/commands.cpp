#include <cmath>
#include <concepts>
#include <fmt/core.h>
#include <populace/limits.hpp>

#include "src/rules/validation/checks.hpp"
#include "src/rules/validation/names.hpp"
#include "src/rules/validation/validate.hpp"

namespace populace {
namespace {

template <class T, class... Listed>
concept AnyOf = (std::same_as<T, Listed> || ...);

/// Has a case for every command and no catch-all, so that a new one cannot go unchecked.
struct CommandCheck {
  Checker check;
  FieldPath root{};

  /// These hold only ids and names, which at worst find nothing.
  template <AnyOf<RemoveSpawner, ResetSpawner, CancelSpawnSet, ActivateInstance, TryGetSpawnerOf,
                  ReleaseEntity, Explain, GetClock, RemoveBoss, GetBoss, ReleaseBoss, AdvanceBoss,
                  RaiseBossPower, GetJob, SpawnJob, DespawnJob, CancelJob, GetTowns, GetStatus,
                  DrainNode, GetSchedules, RemoveEncounter, DespawnEntity, GetSpawner, GetHistory>
                Lookup>
  void operator()(const Lookup& /*command*/) {}

  void operator()(const AddSpawner& add) {
    check_spawner(check, add.definition, root / "definition");
  }

  void operator()(const StartSpawnSet& start) {
    check_set(check, start.definition, root / "definition");
  }

  void operator()(const AddBoss& add) { check_boss(check, add.definition, root / "definition"); }

  void operator()(const AddGarrison& add) {
    check_garrison(check, add.definition, root / "definition");
  }

  void operator()(const AddEncounter& add) {
    check_encounter(check, add.definition, root / "definition");
  }
  void operator()(const ApplyWorld& world) { check_lists(check, world); }

  void operator()(const SetCap& set) {
    check.named(set.cap, root / "cap");
    check.within(set.max, bounds::quantity, root / "max");
  }

  template <AnyOf<SpawnNow, PauseSpawners, ResumeSpawners> Control>
  void operator()(const Control& control) {
    check.require(control.spawner || control.with_tag || control.zone, root / "spawner",
                  "is required, unless tag or zone is given");
  }

  void operator()(const SetRespawnRate& set) {
    check.within(set.rate, bounds::rate, root / "rate");
    check.within(set.for_seconds.value_or(1), bounds::interval, root / "for_seconds");
  }

  void operator()(const DeactivateInstance& close) {
    check.require(close.instance != InstanceId{}, root / "instance",
                  "must not be 0: instance 0 is the zone itself, and is always active");
    check.within(close.keep_seconds.value_or(1), bounds::interval, root / "keep_seconds");
  }

  void operator()(const RemoveEntity& removal) {
    check.delay(removal.seconds_ago, root / "seconds_ago");
    if (removal.by && removal.by->size() > limits::by_bytes) {
      check.fail(root / "by", fmt::format("must have at most {} bytes, but has {}",
                                          limits::by_bytes, removal.by->size()));
    }
  }

  void operator()(const UpdateEntity& update) {
    entity(update.entity);
    check.coordinate(update.x.value_or(0), root / "x");
    check.coordinate(update.z.value_or(0), root / "z");
    check.coordinate(update.y.value_or(0), root / "y");
    check.coordinate(update.facing.value_or(0), root / "facing");
    check.payload(update.state, root / "state");
  }

  template <AnyOf<ListSpawners, ListEntities> List>
  void operator()(const List& list) {
    check.whole(list.limit, 1, limits::page, root / "limit");
  }

  void operator()(const SetSpeed& set) {
    if (check.clock()) {
      check_speed(check, set.speed, check.clock()->day_seconds, root / "speed");
    } else {
      check.between(set.speed, 0, limits::delay_seconds, root / "speed");
    }
  }

  void operator()(const SkipTime& skip) {
    check.between(skip.game_hours, 0, limits::skip_game_hours, root / "game_hours");
  }

  void operator()(const SetTime& set) { check.time_of_day(set.time, root / "time"); }

  void operator()(const SetFlag& set) {
    check.named(set.flag, root / "flag");
    check.within(set.for_seconds.value_or(1), bounds::interval, root / "for_seconds");
    flag_scope(set);
  }

  void operator()(const GetFlags& get) { flag_scope(get); }

  void operator()(const MovePlayer& move) {
    check.named(move.player, root / "player");
    check.place(move, root);
    check.coordinate(move.y, root / "y");
  }

  void operator()(const RemovePlayer& remove) { check.named(remove.player, root / "player"); }

  void operator()(const SetAnchor& set) {
    check.named(set.anchor, root / "anchor");
    entity(set.entity);
    check.place(set, root);
    check.coordinate(set.y, root / "y");
    check.coordinate(set.facing, root / "facing");
  }

  void operator()(const EnqueueGeneration& job) {
    check.place(job, root);
    if (job.radius) {
      check_range(check, *job.radius, 0, limits::coordinate, root / "radius");
    }
  }

  template <AnyOf<SpawnTownsZone, SpawnTownsAllZones> Towns>
  void operator()(const Towns& towns) {
    town_choice(towns);
  }

  void operator()(const SpawnTownsCircle& circle) {
    check.place(circle, root);
    check.distance(circle.radius, root / "radius");
    town_choice(circle);
  }

  void entity(EntityId id) { check.require(id != EntityId{}, root / "entity", "must not be 0"); }

  template <class Scope>
  void flag_scope(const Scope& scope) {
    if (scope.player) {
      check.named(*scope.player, root / "player");
      check.require(!scope.zone, root / "player", "cannot be given together with zone");
    }
    check.require(scope.zone || scope.instance == InstanceId{}, root / "instance", "needs a zone");
  }

  template <class Towns>
  void town_choice(const Towns& towns) {
    const auto least = towns.min_town_radius;
    const auto most = towns.max_town_radius.value_or(limits::coordinate);
    const bool has_least = check.distance(least, root / "min_town_radius");
    if (check.distance(most, root / "max_town_radius") && has_least && most < least) {
      check.fail(root / "max_town_radius",
                 fmt::format("must be at least min_town_radius ({}), but is {}", least, most));
    }
    check.share(towns.chance.value_or(0), root / "chance");
  }
};

/// These store no name, and must accept a long one so that it can be removed from an old store.
bool takes_any_name(const Command& command) {
  const auto* flag = std::get_if<SetFlag>(&command);
  return (flag != nullptr && !flag->value) || std::holds_alternative<DeactivateInstance>(command);
}

Problems command_problems(const Command& command, const ClockOptions* clock) {
  CommandCheck visitor{.check = Checker{clock}};
  if (!takes_any_name(command)) {
    NameLengths{visitor.check}(command, visitor.root);
  }
  std::visit(visitor, command);
  return visitor.check.take_problems();
}

template <class Notice>
Problems notice_problems(const Notice& notice) {
  CommandCheck visitor{.check = Checker{}};
  visitor(notice);
  return visitor.check.take_problems();
}

}  // namespace

Problems validate(const Command& command) { return command_problems(command, nullptr); }

Problems validate(const Command& command, const ClockOptions& clock) {
  return command_problems(command, &clock);
}

Problems validate(const UpdateEntity& update) { return notice_problems(update); }

Problems validate(const RemoveEntity& removal) { return notice_problems(removal); }

Problems validate(const ConnectWorld& request) {
  Checker check;
  NameLengths{check}(request, FieldPath{});
  return check.take_problems();
}

Problems validate_request_id(std::string_view request_id) {
  Checker check;
  check.name_length(request_id, FieldPath{"request_id"});
  return check.take_problems();
}

bool in_range(const Pose& pose) {
  const auto fits = [](double value) { return std::abs(value) <= limits::coordinate; };
  return fits(pose.x) && fits(pose.z) && fits(pose.y) && fits(pose.facing);
}

}  // namespace populace
