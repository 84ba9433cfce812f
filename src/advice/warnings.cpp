#include "src/advice/warnings.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <populace/limits.hpp>

#include "messages/text.hpp"
#include "src/advice/conditions.hpp"
#include "src/advice/flag_chains.hpp"
#include "src/advice/garrison_trial.hpp"
#include "src/advice/ground.hpp"
#include "src/advice/ignored_fields.hpp"
#include "src/advice/near_misses.hpp"
#include "src/advice/typos.hpp"

namespace populace {
namespace {

/// The most entities that the kinds allow at once.
std::int64_t room_in_kinds(const SpawnerDefinition& spawner) {
  std::int64_t room = 0;
  for (const auto& kind : spawner.kinds) {
    room += kind.weight > 0 ? kind.max.value_or(limits::count) : 0;
  }
  // A point's own kind is not drawn, and so takes up none of the room.
  const bool has_other_kinds = std::ranges::any_of(
      spawner.points, [](const SpawnPoint& point) { return point.kind.has_value(); });
  return spawner.kinds.empty() || (has_other_kinds && room > 0) ? limits::count : room;
}

class WorldReview {
 public:
  explicit WorldReview(const SpawnerOptions& world)
      : world_{&world},
        ground_{world},
        conditions_{world.clock},
        ignored_{world},
        deadlocked_{find_deadlocked_flags(world.populations)} {
    for (const auto& zone : world.zones) {
      zones_.declare(zone.name);
    }
    for (const auto& spawner : world.populations) {
      flags_.declare(spawner.cleared_flag);
      earned_flags_.add(spawner.cleared_flag);
    }
  }

  std::vector<Warning> run() && {
    ignored_.review(*world_, warnings_);
    review_list("zones", world_->zones);
    review_list("populations", world_->populations);
    review_list("bosses", world_->bosses);
    review_list("garrisons", world_->garrisons);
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
    review_name(zones_, spawner.zone, path / "zone");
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
    conditions_.review(spawner.when, spawner.respawn, path, warnings_);
    review_flags(spawner.when, path / "when");
  }

  void review(const BossDefinition& boss, const FieldPath& path) {
    for (std::size_t index = 0; index < boss.lairs.size(); ++index) {
      review_name(zones_, boss.lairs[index].zone, (path / "lairs")[index] / "zone");
    }
  }

  void review(const GarrisonDefinition& garrison, const FieldPath& path) {
    try_garrison(garrison, path, warnings_);
    ignored_.review(garrison, path, warnings_);
    conditions_.review(garrison.when, garrison.respawn, path, warnings_);
    review_flags(garrison.when, path / "when");
  }

  /// Answers whether it warned.
  bool review_name(NearMisses& names, std::string_view name, const FieldPath& path) {
    const auto meant = names.use(name);
    if (meant) {
      warnings_.add(WarningCode::name_near_miss, path,
                    fmt::format("{} differs from {} only in case, spacing, punctuation or Unicode "
                                "form, but counts as another name",
                                quote(name), quote(*meant)));
    }
    return meant.has_value();
  }

  void review_flag(std::string_view flag, const FieldPath& path) {
    if (review_name(flags_, flag, path)) {
      return;
    }
    if (const auto meant = earned_flags_.find_meant(flag)) {
      warnings_.add(WarningCode::name_near_miss, path,
                    fmt::format("no spawner sets {}, but one sets {}, which is one typo away",
                                quote(flag), quote(*meant)));
    }
  }

  void review_flags(const When& when, const FieldPath& path) {
    for (std::size_t index = 0; index < when.flags.size(); ++index) {
      const auto& flag = when.flags[index];
      review_flag(flag, (path / "flags")[index]);
      if (deadlocked_.contains(flag)) {
        warnings_.add(WarningCode::flag_deadlock, (path / "flags")[index],
                      fmt::format("only the game can set {}, as the spawners that would set it "
                                  "wait on a circle of cleared_flags",
                                  quote(flag)));
      }
    }
    for (std::size_t index = 0; index < when.unless.size(); ++index) {
      review_flag(when.unless[index], (path / "unless")[index]);
    }
    for (std::size_t index = 0; index < when.player_flags.size(); ++index) {
      review_name(player_flags_, when.player_flags[index], (path / "player_flags")[index]);
    }
  }

  const SpawnerOptions* world_;
  GroundAdvisor ground_;
  ConditionAdvisor conditions_;
  IgnoredFieldAdvisor ignored_;
  std::set<std::string_view> deadlocked_;
  NearMisses zones_;
  NearMisses flags_;
  NearMisses player_flags_;
  TypoFinder earned_flags_;
  WarningList warnings_;
};

}  // namespace

std::vector<Warning> find_warnings(const SpawnerOptions& world) { return WorldReview{world}.run(); }

}  // namespace populace
