#include "src/simulate/population_table.hpp"

#include <array>

namespace populace {
namespace {

constexpr std::array<std::string_view, 7> population_columns{
    "spawned",    "defeated", "spawned_per_hour", "defeated_per_hour",
    "mean_alive", "uptime",   "longest_gap"};

/// In the order of `GroupBy`.
constexpr std::array<TableLayout, 3> population_layouts{
    {{.heading = "kind", .field = "by_kind", .columns = population_columns},
     {.heading = "spawner", .field = "by_spawner", .columns = population_columns},
     {.heading = "tag", .field = "by_tag", .columns = population_columns}}};

}  // namespace

PopulationTable::PopulationTable(GroupBy by, const Declarations& declared, Time from)
    : by_{by}, from_{from} {
  const std::array names{&declared.kinds, &declared.spawners, &declared.tags};
  for (const auto& name : *names.at(number(by))) {
    counts_of(name);
  }
}

void PopulationTable::count(Time now, Census::Change change, const Census::Cohort& cohort) {
  const auto count_under = [&](const std::string& name) {
    auto& counts = counts_of(name);
    counts.alive.add(now, Census::adds(change) ? 1 : -1);
    if (now >= from_) {
      counts.spawned += change == Census::Change::spawned ? 1 : 0;
      counts.defeated += change == Census::Change::defeated ? 1 : 0;
    }
  };
  if (by_ != GroupBy::tag) {
    count_under(by_ == GroupBy::kind ? cohort.kind : cohort.name);
    return;
  }
  for (const auto& tag : cohort.tags) {
    count_under(tag);
  }
}

FigureTable PopulationTable::figures(Time end) const {
  FigureTable table{.layout = population_layouts.at(number(by_)),
                    .blank = row_of({.alive = TimeAverage{from_}}, end)};
  for (const auto& [name, counts] : counts_) {
    table.rows.emplace_hint(table.rows.end(), name, row_of(counts, end));
  }
  return table;
}

PopulationTable::Counts& PopulationTable::counts_of(const std::string& name) {
  return counts_.try_emplace(name, Counts{.alive = TimeAverage{from_}}).first->second;
}

FigureTable::Row PopulationTable::row_of(const Counts& counts, Time end) const {
  const auto alive = counts.alive.until(end);
  const auto length = static_cast<double>((end - from_).count());
  // A run of no length has only its one instant to show.
  auto mean_alive = static_cast<double>(alive.count());
  double uptime = alive.count() > 0 ? 1 : 0;
  if (length > 0) {
    mean_alive = alive.integral() / length;
    uptime = (length - static_cast<double>(alive.time_at_zero().count())) / length;
  }
  return {static_cast<double>(counts.spawned),
          static_cast<double>(counts.defeated),
          per_hour(counts.spawned, length),
          per_hour(counts.defeated, length),
          mean_alive,
          uptime,
          to_seconds(alive.longest_at_zero())};
}

}  // namespace populace
