#pragma once

#include <cstdint>
#include <populace/store.hpp>

#include "src/web/notebook.hpp"

namespace populace {

/// Fills the model from a store, since entities that outlive the service raise no new event.
/// Answers the `seq` after which events must be added. A damaged store is the service's to report.
std::uint64_t note_stored_state(Store& store, Notes& notes);

}  // namespace populace
