#pragma once

#include <cstdint>
#include <populace/store.hpp>

#include "src/web/read_model.hpp"

namespace populace {

/// Fills the model from a store, since entities that outlive the service raise no new event.
/// Answers the `seq` after which events must be added. A damaged store is the service's to report.
std::uint64_t load_read_model(Store& store, ReadModel& model);

}  // namespace populace
