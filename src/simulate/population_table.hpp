#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "src/simulate/census.hpp"
#include "src/simulate/declarations.hpp"
#include "src/simulate/table.hpp"
#include "src/simulate/time_average.hpp"

namespace populace {

enum class GroupBy : std::uint8_t { kind, spawner, tag };

/// Counts spawns, defeats and the living by kind, spawner or tag, in constant space for each row.
class PopulationTable {
 public:
  /// What is declared has a row even if it never spawns. The time before `from` is left out.
  PopulationTable(GroupBy by, const Declarations& declared, Time from);

  void count(Time now, Census::Change change, const Census::Cohort& cohort);

  [[nodiscard]] FigureTable figures(Time end) const;

 private:
  struct Counts {
    TimeAverage alive;
    std::int64_t spawned = 0;
    std::int64_t defeated = 0;
  };

  Counts& counts_of(const std::string& name);
  [[nodiscard]] FigureTable::Row row_of(const Counts& counts, Time end) const;

  GroupBy by_;
  Time from_;
  std::map<std::string, Counts> counts_;
};

}  // namespace populace
