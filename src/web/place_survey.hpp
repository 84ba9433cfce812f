#pragma once

#include <cstddef>
#include <vector>

#include "src/web/ask.hpp"
#include "src/web/read_model.hpp"
#include "src/web/views.hpp"

namespace populace {

inline constexpr std::size_t most_entities_on_a_map = 60'000;

Expected<PlaceView> survey_place(const AskService& ask, SharedReadModel& shared_model,
                                 const InstanceRef& place);

/// Every zone and instance that has anything to show. It follows a survey of the world.
Expected<std::vector<PlaceView>> survey_all_places(const AskService& ask,
                                                   SharedReadModel& shared_model);

}  // namespace populace
