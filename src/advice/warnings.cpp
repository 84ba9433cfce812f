#include "src/advice/warnings.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <populace/limits.hpp>

#include "src/advice/conditions.hpp"
#include "src/advice/garrison_trial.hpp"
#include "src/advice/ground.hpp"
#include "src/advice/idle_caps.hpp"
#include "src/advice/ignored_fields.hpp"
#include "src/advice/names.hpp"
#include "src/advice/point_kinds.hpp"
#include "src/advice/reset_chains.hpp"
#include "src/advice/schedules.hpp"
#include "src/rules/owners/plan.hpp"

namespace populace {
namespace {

/// The most entities that the kinds allow at once.
std::int64_t room_in_kinds(const SpawnerDefinition& spawner) {
  std::int64_t room = 0;
  for (const auto& kind : spawner.kinds) {
    room += std::min(kind.weight > 0 ? limits::count : kind.min, kind.max.value_or(limits::count));
  }
  // A point's own kind is not drawn, and so takes up none of the room.
  return spawner.kinds.empty() || (some_point_has_own_kind(spawner) && room > 0) ? limits::count
                                                                                 : room;
}

class WorldReview {
 public:
  WorldReview(const SpawnerOptions& world, const WorldSources& sources)
      : world_{&world},
        sources_{&sources},
        warnings_{sources},
        ground_{world},
        conditions_{world.clock},
        ignored_{world},
        names_{world, warnings_} {}

  std::vector<Warning> run() && {
    ignored_.review(*world_, warnings_);
    review_list("zones", world_->zones);
    review_list("populations", world_->populations);
    review_reset_chains(world_->populations, FieldPath{"populations"}, warnings_);
    review_list("bosses", world_->bosses);
    review_list("garrisons", world_->garrisons);
    review_list("schedules", world_->schedules);
    review_caps(*world_, warnings_);
    review_list("encounters", world_->encounters);
    review_presets();
    return warnings_.take();
  }

 private:
  template <class Definition>
  void review_list(std::string_view name, const std::vector<Definition>& list) {
    const FieldPath path{name};
    for (std::size_t index = 0; index < list.size() && !warnings_.full(); ++index) {
      review(list[index], path[index]);
    }
  }

  void review(const ZoneDefinition& zone, const FieldPath& path) {
    ignored_.review(zone, path, warnings_);
  }

  void review(const SpawnerDefinition& spawner, const FieldPath& path) {
    if (spawner.count == 0) {
      return;  // that is how a spawner is switched off
    }
    names_.review_zone(spawner.zone, path / "zone");
    ground_.review(spawner, path, warnings_);
    ignored_.review(spawner, path, warnings_);
    if (const auto room = room_in_kinds(spawner); room < spawner.count) {
      warnings_.add(WarningCode::kinds_too_few, path / "kinds",
                    fmt::format("their max values and weights allow {} at once, but count is {}",
                                room, spawner.count));
    }
    if (spawner.chance == 0 && spawner.chance_step == 0) {
      warnings_.add(WarningCode::never_spawns, path / "chance",
                    "is 0, so nothing spawns; to switch a spawner off, set its count to 0");
    }
    conditions_.review(spawner, path, warnings_);
    names_.review_flags(spawner.when, path / "when");
    names_.review_flag(spawner.reset_on, path / "reset_on");
    names_.review_tags(spawner.tags, path / "tags");
  }

  void review(const BossDefinition& boss, const FieldPath& path) {
    for (std::size_t index = 0; index < boss.lairs.size(); ++index) {
      names_.review_zone(boss.lairs[index].zone, (path / "lairs")[index] / "zone");
      ignored_.review(boss.lairs[index], (path / "lairs")[index], warnings_);
    }
    names_.review_tags(boss.tags, path / "tags");
  }

  void review(const GarrisonDefinition& garrison, const FieldPath& path) {
    try_garrison(garrison, path, warnings_);
    ignored_.review(garrison, path, warnings_);
    conditions_.review(garrison.when, garrison.respawn, path, warnings_);
    names_.review_flags(garrison.when, path / "when");
  }

  void review(const ScheduleDefinition& schedule, const FieldPath& path) {
    review_schedule(schedule, world_->time_zone, path, warnings_);
  }

  void review(const EncounterDefinition& encounter, const FieldPath& path) {
    names_.review_zone(encounter.zone, path / "zone");
    ignored_.review(encounter, path, warnings_);
    conditions_.review(encounter.when, std::nullopt, path, warnings_);
    names_.review_flags(encounter.when, path / "when");
    names_.review_tags(encounter.tags, path / "tags");
    for (std::size_t index = 0; index < encounter.waves.size(); ++index) {
      review(encounter.waves[index], encounter.zone, (path / "waves")[index]);
    }
  }

  void review(const WaveDefinition& wave, const std::string& zone, const FieldPath& path) {
    if (wave.total == 0) {
      return;
    }
    auto content = Plan::for_set(set_for(wave)).definition;
    content.zone = zone;
    // Without points, a wave does not ask the terrain.
    if (!wave.points.empty()) {
      ground_.review_area(content, path, warnings_);
    }
    ignored_.review(wave, content, path, warnings_);
    names_.review_tags(wave.tags, path / "tags");
  }

  void review_presets() {
    for (const auto& preset : sources_->presets()) {
      if (!preset.used) {
        warnings_.add({.code = WarningCode::ignored_field,
                       .path = preset.path,
                       .cause = "is the preset of no spawner",
                       .file = preset.file});
      }
    }
  }

  const SpawnerOptions* world_;
  const WorldSources* sources_;
  WarningList warnings_;
  GroundAdvisor ground_;
  ConditionAdvisor conditions_;
  IgnoredFieldAdvisor ignored_;
  NameAdvisor names_;
};

}  // namespace

std::vector<Warning> find_warnings(const SpawnerOptions& world, const WorldSources& sources) {
  return WorldReview{world, sources}.run();
}

}  // namespace populace
