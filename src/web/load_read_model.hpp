#pragma once

#include <memory>
#include <populace/store.hpp>

#include "src/web/read_model.hpp"

namespace populace {

/// Fills the model with what the service will raise no new event for. Events must then be added
/// after its `last_event`. A damaged store is the service's to report.
void load_read_model(Store& store, ReadModel& model);

/// The same store, which fills the model when the service claims it. Until then, an earlier service
/// may still be writing.
std::shared_ptr<Store> loading_on_claim(std::shared_ptr<Store> store,
                                        std::shared_ptr<SharedReadModel> shared_model);

}  // namespace populace
