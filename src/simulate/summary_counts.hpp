#pragma once

#include "src/simulate/deployment.hpp"
#include "src/simulate/event_counts.hpp"
#include "src/simulate/summary.hpp"

namespace populace {

/// Fills in what happened, what exists at the end of the run, and the totals.
void add_counts(Summary& summary, const EventCounts& events, Deployment& deployment);

}  // namespace populace
