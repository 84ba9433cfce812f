#pragma once

#include <boost/describe/class.hpp>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "src/balancing/seeds.hpp"

namespace populace {

/// One figure that differs beyond noise, with its mean in each world.
struct ChangedFigure {
  std::string name{};
  std::string column{};
  double before = 0;
  double after = 0;

  /// Infinite from 0.
  [[nodiscard]] double relative_change() const;
};
BOOST_DESCRIBE_STRUCT(ChangedFigure, (), (name, column, before, after))

struct WorldComparison {
  SeedsSummary before{};
  SeedsSummary after{};
  std::vector<ChangedFigure> changed{};  ///< the largest relative change first
  std::int64_t unchanged = 0;            ///< rows
};

/// Runs two plans, as for `simulate_seeds`, on the same two or more seeds.
Expected<WorldComparison> compare_worlds(std::span<const SimulationPlan, 2> plans,
                                         const SeedPlan& seeds);

}  // namespace populace
