#include "src/web/sweep.hpp"

#include <algorithm>
#include <utility>

namespace populace {
namespace {

bool is_mostly_stale(const ReadModel& model, const Status& status) {
  ZoneStatus all;
  for (const auto& zone : status.zones) {
    all.alive += zone.alive;
    all.spawners += zone.spawners;
    all.instances += zone.instances;
  }
  const auto far_more = [](std::size_t noted, std::int64_t real) {
    return std::cmp_greater(noted, 2 * real + 1000);
  };
  return far_more(model.entities.size(), all.alive) ||
         far_more(std::max(model.records.size(), model.displays.size()), all.spawners) ||
         far_more(model.instances.size(), all.instances);
}

void for_each_swept_map(ReadModel& model, const auto& use) {
  use(model.entities);
  use(model.records);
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
  const auto entities = ask_for_entities(ask);
  if (!spawners || !entities) {
    return;
  }
  shared_model.with([&](ReadModel& model) {
    for (const auto& instance : instances) {
      model.instances.confirm(instance);
    }
    for (const auto& listed : *spawners) {
      model.records.confirm(listed.spawner);
      model.displays.confirm(display_key(listed));
    }
    for (const auto& listed : *entities) {
      model.entities.confirm(listed.entity);
    }
    for_each_swept_map(model, [](auto& map) { map.drop_unconfirmed(); });
  });
}

}  // namespace populace
