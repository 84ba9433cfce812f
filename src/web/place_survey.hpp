#pragma once

#include <cstddef>
#include <vector>

#include "src/web/ask.hpp"
#include "src/web/notebook.hpp"
#include "src/web/views.hpp"

namespace populace {

inline constexpr std::size_t most_entities_on_a_map = 60'000;

Expected<PlaceView> survey_place(const AskService& ask, Notebook& notebook,
                                 const InstanceRef& place);

/// Every zone and instance that has anything to show.
Expected<std::vector<PlaceView>> survey_all_places(const AskService& ask, Notebook& notebook);

}  // namespace populace
