#pragma once

#include <cstdint>
#include <optional>

#include "src/http/event_filter.hpp"
#include "src/http/exchange.hpp"

namespace populace {

/// What a reader of GET /v1/events asks for.
struct EventQuery {
  std::optional<std::uint64_t> after{};  ///< else from now on
  EventFilter filter{};
};

Expected<EventQuery> read_event_query(const HttpRequest& request);

}  // namespace populace
