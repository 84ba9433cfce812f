#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <optional>
#include <populace/events.hpp>
#include <string>

#include "src/simulate/summary.hpp"

namespace populace {

/// What happened during a run.
struct EventCounts {
  boost::unordered_flat_map<std::string, ZoneFigures> by_zone{};
  std::optional<EncounterFigures> encounters{};

  void count(const Event& event);
};

}  // namespace populace
