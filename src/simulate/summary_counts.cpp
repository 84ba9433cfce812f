#include "src/simulate/summary_counts.hpp"

namespace populace {
namespace {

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
      ++(summary.encounters ? *summary.encounters : summary.encounters.emplace()).count;
    } else {
      const auto copies = info.type == OwnerType::spawner ? 1 : instances_of_zone[info.zone];
      summary.by_zone[info.zone] += {.spawners = 1, .target = info.count * copies};
    }
  });
}

}  // namespace

void add_counts(Summary& summary, const EventCounts& events, Deployment& deployment) {
  summary.by_zone.insert(events.by_zone.begin(), events.by_zone.end());
  summary.encounters = events.encounters;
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
