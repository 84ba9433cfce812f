#pragma once

// How a run fills in its summary's figures by zone.

#include <populace/events.hpp>

#include "src/simulate/deployment.hpp"
#include "src/simulate/summary.hpp"

namespace populace {

void count_event(Summary& summary, const Event& event);

/// At the end of a run, counts what is there, and makes the totals.
void count_what_remains(Summary& summary, Deployment& deployment);

}  // namespace populace
