#include "src/simulate/summary_counts.hpp"

#include "messages/overloaded.hpp"

namespace populace {
namespace {

EncounterFigures& encounters_of(Summary& summary) {
  return summary.encounters ? *summary.encounters : summary.encounters.emplace();
}

void count_owners(Summary& summary, Deployment& deployment) {
  std::map<std::string, std::int64_t> instances_of_zone;
  const auto instances = deployment.world().instances();
  for (const auto& instance : *instances) {
    ++instances_of_zone[instance.zone];
  }
  deployment.for_each_spawner([&](const SpawnerInfo& info) {
    if (info.type == OwnerType::set) {
      ++summary.sets;
    } else if (info.type == OwnerType::boss) {
      ++summary.bosses;
    } else if (info.type == OwnerType::encounter) {
      ++encounters_of(summary).count;
    } else {
      const auto copies = info.type == OwnerType::spawner ? 1 : instances_of_zone[info.zone];
      summary.by_zone[info.zone] += {.spawners = 1, .target = info.count * copies};
    }
  });
}

}  // namespace

void count_event(Summary& summary, const Event& event) {
  auto& zones = summary.by_zone;
  std::visit(Overloaded{[&](const Spawned& own) { ++zones[own.zone].spawned; },
                        [&](const Removed& own) { ++zones[own.zone].removed; },
                        [&](const Despawned& own) { ++zones[own.zone].despawned; },
                        [&](const PlacementRefused& own) { ++zones[own.zone].refused; },
                        [&](const WaveStarted& /*own*/) { ++encounters_of(summary).waves_started; },
                        [&](const EncounterCleared& /*own*/) { ++encounters_of(summary).cleared; },
                        [&](const EncounterFailed& /*own*/) { ++encounters_of(summary).failed; },
                        [](const EventHeader& /*other*/) {}},
             event);
}

void count_what_remains(Summary& summary, Deployment& deployment) {
  count_owners(summary, deployment);
  for (const auto& [zone, alive] : deployment.world().alive_by_zone()) {
    summary.by_zone[zone].alive = alive;
  }
  for (const auto& [zone, figures] : summary.by_zone) {
    summary += figures;
    summary.zones += figures.spawners > 0 ? 1 : 0;
  }
}

}  // namespace populace
