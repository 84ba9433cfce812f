#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "actors/registry/zones.hpp"
#include "src/rules/bookkeeping/wake_queue.hpp"
#include "src/rules/flag_schedule.hpp"

namespace populace {

/// Writes world flags at the edges of their schedules.
class Schedules {
 public:
  /// The schedules of each flag, each with its time zone filled in.
  using ByFlag = std::map<std::string, std::vector<ScheduleDefinition>>;

  Schedules(HomePartition& home, Zones& zones, PartitionRows& rows);

  Handled on(const GetSchedules& command, const Request& request) const;

  [[nodiscard]] const SchedulesRow& given() const { return given_; }
  static ByFlag by_flag(const SchedulesRow& given);
  /// A flag whose schedules change is written at once.
  void replace(SchedulesRow given);

  [[nodiscard]] std::optional<Time> next_edge() const { return edges_.next(); }
  /// After a downtime, any beginning that has passed counts as a rise of its flag.
  void pass_edges(Time now, bool after_downtime);

 private:
  struct Scheduled {
    std::vector<ScheduleDefinition> definitions{};
    FlagSchedule schedule;
    std::optional<Time> next_edge{};
  };

  Scheduled& start(const std::string& flag, std::vector<ScheduleDefinition> definitions, Time from);

  HomePartition* home_;
  Zones* zones_;
  SchedulesRow given_;
  std::map<std::string, Scheduled> flags_;
  WakeQueue<std::string> edges_;
};

}  // namespace populace
