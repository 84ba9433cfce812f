#include "src/web/sweep.hpp"

#include <algorithm>
#include <utility>

namespace populace {
namespace {

bool is_mostly_stale(const ReadModel& model, const Status& status) {
  ZoneStatus all;
  for (const auto& zone : status.zones) {
    all.spawners += zone.spawners;
    all.instances += zone.instances;
  }
  const auto far_more = [](std::size_t noted, std::int64_t real) {
    return std::cmp_greater(noted, 2 * real + 1000);
  };
  return far_more(
             std::max({model.records.size(), model.encounter_runs.size(), model.displays.size()}),
             all.spawners) ||
         far_more(model.instances.size(), all.instances);
}

void for_each_swept_map(ReadModel& model, const auto& use) {
  use(model.records);
  use(model.encounter_runs);
  use(model.displays);
  use(model.instances);
}

}  // namespace

void sweep_if_stale(SharedReadModel& shared_model, const AskService& ask, const Status& status) {
  if (!shared_model.with([&](const ReadModel& model) { return is_mostly_stale(model, status); })) {
    return;
  }
  auto known = shared_model.with([](ReadModel& model) {
    for_each_swept_map(model, [](auto& map) { map.mark_all_unconfirmed(); });
    return model.known_instances();
  });
  const auto instances = still_open(ask, status, std::move(known));
  const auto spawners = ask_for_spawners(ask);
  if (!spawners) {
    return;
  }
  shared_model.with([&](ReadModel& model) {
    for (const auto& instance : instances) {
      model.instances.confirm(instance);
    }
    for (const auto& listed : *spawners) {
      model.records.confirm(listed.spawner);
      model.encounter_runs.confirm(listed.spawner);
      model.displays.confirm(display_key(listed));
    }
    for_each_swept_map(model, [](auto& map) { map.drop_unconfirmed(); });
    std::erase_if(model.current_displays,
                  [&](SpawnerId id) { return model.displays.find(id) == nullptr; });
  });
}

}  // namespace populace
