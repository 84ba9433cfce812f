#pragma once

// The tables of many runs, in the space of one.

#include "src/balancing/statistics.hpp"
#include "src/simulate/table.hpp"

namespace populace {

using SampleTable = Table<Sample>;
using EstimateTable = Table<Estimate>;

/// Adds one run. A row that some run lacks counts as blank in it.
void add_run(SampleTable& samples, const FigureTable& run);

EstimateTable estimates_of(const SampleTable& samples);

/// `after` less `before`, for the rows of either.
FigureTable difference_of(const FigureTable& before, const FigureTable& after);

}  // namespace populace
