#include "actors/registry/schedules.hpp"

#include <algorithm>
#include <utility>

namespace populace {

Schedules::Schedules(HomePartition& home, Zones& zones, PartitionRows& rows)
    : home_{&home}, zones_{&zones}, given_{rows.only<SchedulesRow>().value_or(SchedulesRow{})} {
  const auto checked = rows.only<SchedulesCheckedRow>().value_or(SchedulesCheckedRow{}).time;
  for (auto& [flag, definitions] : by_flag(given_)) {
    start(flag, std::move(definitions), checked);
  }
}

Handled Schedules::on(const GetSchedules& /*command*/, const Request& /*request*/) const {
  const auto now = home_->self().now();
  GetSchedules::Result rows;
  for (const auto& [flag, scheduled] : flags_) {
    const auto& edge = scheduled.next_edge;
    const auto next = edge && *edge <= now ? scheduled.schedule.next_change(now) : edge;
    rows.push_back({.flag = flag,
                    .value = scheduled.schedule.is_set_at(now),
                    .next_change = next ? std::optional{to_rfc3339(*next)} : std::nullopt});
  }
  return rows;
}

Schedules::ByFlag Schedules::by_flag(const SchedulesRow& given) {
  ByFlag flags;
  for (const auto& definition : given.schedules) {
    auto& added = flags[definition.flag].emplace_back(definition);
    added.time_zone = definition.time_zone.value_or(given.time_zone);
  }
  return flags;
}

void Schedules::replace(SchedulesRow given) {
  if (given == given_) {
    return;
  }
  const auto now = home_->self().now();
  pass_edges(now, false);
  given_ = std::move(given);
  home_->put(given_);
  home_->put(SchedulesCheckedRow{.time = now});

  auto next = by_flag(given_);
  std::erase_if(flags_, [&](const auto& entry) {
    const bool leaves = !next.contains(entry.first);
    if (leaves) {
      edges_.set(entry.first, std::nullopt);
      zones_->set_world_flag(entry.first, {.set = false});
    }
    return leaves;
  });
  for (auto& [flag, definitions] : next) {
    const auto known = flags_.find(flag);
    if (known == flags_.end() ||
        !std::ranges::is_permutation(known->second.definitions, definitions)) {
      const auto& scheduled = start(flag, std::move(definitions), now);
      zones_->set_world_flag(flag, {.set = scheduled.schedule.is_set_at(now)});
    }
  }
}

void Schedules::pass_edges(Time now, bool after_downtime) {
  bool any = false;
  while (const auto flag = edges_.take_due(now)) {
    auto& [definitions, schedule, edge] = flags_.at(*flag);
    const auto following = schedule.next_change(*edge);
    const bool several = following && *following <= now;
    const bool began = several || schedule.is_set_at(*edge);
    zones_->set_world_flag(*flag, {.set = schedule.is_set_at(now),
                                   .rose_unseen = began && (several || after_downtime)});
    edge = several ? schedule.next_change(now) : following;
    edges_.set(*flag, edge);
    any = true;
  }
  if (any) {
    home_->put(SchedulesCheckedRow{.time = now});
  }
}

Schedules::Scheduled& Schedules::start(const std::string& flag,
                                       std::vector<ScheduleDefinition> definitions, Time from) {
  FlagSchedule schedule{definitions, given_.time_zone};
  const auto edge = schedule.next_change(from);
  edges_.set(flag, edge);
  return flags_.insert_or_assign(flag, Scheduled{std::move(definitions), std::move(schedule), edge})
      .first->second;
}

}  // namespace populace
