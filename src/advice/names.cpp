#include "src/advice/names.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "messages/text.hpp"
#include "src/advice/flag_chains.hpp"

namespace populace {

NameAdvisor::NameAdvisor(const SpawnerOptions& world, WarningList& warnings)
    : warnings_{&warnings} {
  for (const auto& zone : world.zones) {
    zones_.declare(zone.name);
  }
  const auto setters = flag_setters_of(world);
  for (const auto& setter : setters) {
    flags_.declare(setter.flag);
    set_flags_.add(setter.flag);
  }
  deadlocked_ = find_deadlocked_flags(setters);
}

void NameAdvisor::review_zone(std::string_view zone, const FieldPath& path) {
  review_name(zones_, zone, path);
}

void NameAdvisor::review_tags(const std::vector<std::string>& tags, const FieldPath& path) {
  for (std::size_t index = 0; index < tags.size(); ++index) {
    review_name(tags_, tags[index], path[index]);
  }
}

void NameAdvisor::review_flag(std::string_view flag, const FieldPath& path) {
  if (flag.empty() || review_name(flags_, flag, path)) {
    return;
  }
  if (const auto meant = set_flags_.find_meant(flag)) {
    warnings_->add(WarningCode::name_near_miss, path,
                   fmt::format("the world does not set {}, but it sets {}, which is one typo away",
                               quote(flag), quote(*meant)));
  }
}

void NameAdvisor::review_flags(const When& when, const FieldPath& path) {
  const auto is_deadlocked = [&](std::string_view flag) { return deadlocked_.contains(flag); };
  for (std::size_t index = 0; index < when.flags.size(); ++index) {
    review_flag(when.flags[index], (path / "flags")[index]);
    if (is_deadlocked(when.flags[index])) {
      report_deadlock(when.flags[index], (path / "flags")[index]);
    }
  }
  for (std::size_t index = 0; index < when.unless.size(); ++index) {
    review_flag(when.unless[index], (path / "unless")[index]);
  }
  for (std::size_t index = 0; index < when.player_flags.size(); ++index) {
    review_name(player_flags_, when.player_flags[index], (path / "player_flags")[index]);
  }
  for (std::size_t index = 0; index < when.any_flags.size(); ++index) {
    review_flag(when.any_flags[index], (path / "any_flags")[index]);
  }
  if (!when.any_flags.empty() && std::ranges::all_of(when.any_flags, is_deadlocked)) {
    report_deadlock(when.any_flags[0], (path / "any_flags")[0]);
  }
}

bool NameAdvisor::review_name(NearMisses& names, std::string_view name, const FieldPath& path) {
  const auto meant = names.use(name);
  if (meant) {
    warnings_->add(WarningCode::name_near_miss, path,
                   fmt::format("{} differs from {} only in case, spacing, punctuation or Unicode "
                               "form, but counts as another name",
                               quote(name), quote(*meant)));
  }
  return meant.has_value();
}

void NameAdvisor::report_deadlock(std::string_view flag, const FieldPath& path) {
  warnings_->add(WarningCode::flag_deadlock, path,
                 fmt::format("only the game can set {}, as all that would set it wait on a circle "
                             "of flags",
                             quote(flag)));
}

}  // namespace populace
