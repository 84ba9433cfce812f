#include "src/simulate/event_counts.hpp"

#include "messages/overloaded.hpp"

namespace populace {

void EventCounts::count(const Event& event) {
  const auto of_encounters = [this]() -> EncounterFigures& {
    return encounters ? *encounters : encounters.emplace();
  };
  std::visit(Overloaded{[&](const Spawned& own) { ++by_zone[own.zone].spawned; },
                        [&](const Removed& own) { ++by_zone[own.zone].removed; },
                        [&](const Despawned& own) { ++by_zone[own.zone].despawned; },
                        [&](const PlacementRefused& own) { ++by_zone[own.zone].refused; },
                        [&](const WaveStarted& /*own*/) { ++of_encounters().waves_started; },
                        [&](const EncounterCleared& /*own*/) { ++of_encounters().cleared; },
                        [&](const EncounterFailed& /*own*/) { ++of_encounters().failed; },
                        [](const EventHeader& /*other*/) {}},
             event);
}

}  // namespace populace
