#include "src/web/sweep.hpp"

#include <algorithm>
#include <utility>

namespace populace {
namespace {

bool is_cluttered(const Notes& notes, const Status& status) {
  ZoneStatus all;
  for (const auto& zone : status.zones) {
    all.alive += zone.alive;
    all.spawners += zone.spawners;
    all.instances += zone.instances;
  }
  const auto far_more = [](std::size_t noted, std::int64_t real) {
    return std::cmp_greater(noted, 2 * real + 1000);
  };
  return far_more(notes.entities.size(), all.alive) ||
         far_more(std::max(notes.records.size(), notes.sketches.size()), all.spawners) ||
         far_more(notes.instances.size(), all.instances);
}

void for_each_swept_map(Notes& notes, const auto& use) {
  use(notes.entities);
  use(notes.records);
  use(notes.sketches);
  use(notes.instances);
}

}  // namespace

void sweep_if_cluttered(Notebook& notebook, const AskService& ask, const Status& status) {
  if (!notebook.with([&](const Notes& notes) { return is_cluttered(notes, status); })) {
    return;
  }
  auto known = notebook.with([](Notes& notes) {
    for_each_swept_map(notes, [](auto& map) { map.doubt_all(); });
    return notes.known_instances();
  });
  const auto instances = still_open(ask, status, std::move(known));
  const auto spawners = ask_for_spawners(ask);
  const auto entities = ask_for_entities(ask);
  if (!spawners || !entities) {
    return;
  }
  notebook.with([&](Notes& notes) {
    for (const auto& instance : instances) {
      notes.instances.confirm(instance);
    }
    for (const auto& listed : *spawners) {
      notes.records.confirm(listed.spawner);
      notes.sketches.confirm(sketch_key(listed));
    }
    for (const auto& listed : *entities) {
      notes.entities.confirm(listed.entity);
    }
    for_each_swept_map(notes, [](auto& map) { map.drop_doubted(); });
  });
}

}  // namespace populace
