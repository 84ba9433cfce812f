#pragma once

#include "src/web/ask.hpp"
#include "src/web/read_model.hpp"

namespace populace {

/// Drops the entries for what no longer exists, once they far outnumber what `status` counts. A
/// removed spawner or an ended set leaves such entries behind. One thread sweeps at a time.
void sweep_if_stale(SharedReadModel& shared_model, const AskService& ask, const Status& status);

}  // namespace populace
