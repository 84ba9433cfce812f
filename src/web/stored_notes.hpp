#pragma once

#include <cstdint>
#include <populace/store.hpp>

#include "src/web/notebook.hpp"

namespace populace {

/// Notes what an earlier run left in a store: entities that outlive the service raise no new event.
/// Answers the `seq` after which events must be heard. A damaged store is the service's to report.
std::uint64_t note_stored_state(Store& store, Notes& notes);

}  // namespace populace
