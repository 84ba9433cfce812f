#include "src/web/starvation.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace populace {
namespace {

bool can_be_explained(const SpawnerView& spawner) {
  return spawner.type == OwnerType::spawner || spawner.type == OwnerType::instance_template;
}

bool is_starved(const SpawnerView& spawner, const Explanation& why) {
  const auto empty = spawner.count - why.alive - why.spent - why.remembered;
  return why.open && why.loaded && empty > (spawner.finds_no_place ? 0 : why.waiting);
}

/// Sets `starved` in each.
std::vector<ExplanationView> explain_these(const AskService& ask, const WorldView& world,
                                           const std::vector<SpawnerView*>& spawners) {
  std::multimap<std::string, InstanceId> instances;
  for (const auto& place : world.instances) {
    instances.emplace(place.zone, place.instance.id);
  }
  std::vector<std::pair<SpawnerView*, InstanceId>> subjects;
  for (auto* spawner : spawners) {
    subjects.emplace_back(spawner, spawner->instance.id);
    for (auto [copy, end] = instances.equal_range(spawner->zone);
         spawner->type == OwnerType::instance_template && copy != end; ++copy) {
      subjects.emplace_back(spawner, copy->second);
    }
  }
  std::vector<Command> questions;
  questions.reserve(subjects.size());
  for (const auto& [spawner, instance] : subjects) {
    questions.emplace_back(
        Explain{.spawner = spawner->id, .zone = spawner->zone, .instance = instance});
  }
  auto answers = ask(std::move(questions));
  std::vector<ExplanationView> views;
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    if (auto* why = std::get_if<Explanation>(&answers[i])) {
      auto [spawner, instance] = subjects[i];
      spawner->starved = spawner->starved || is_starved(*spawner, *why);
      views.push_back({std::move(*why), spawner->id, {instance}});
    }
  }
  return views;
}

}  // namespace

std::vector<ExplanationView> explain_all(const AskService& ask, WorldView& world) {
  std::vector<SpawnerView*> spawners;
  for (auto& spawner : world.spawners) {
    if (can_be_explained(spawner)) {
      spawners.push_back(&spawner);
    }
  }
  return explain_these(ask, world, spawners);
}

void StarvationWatch::mark(const AskService& ask, WorldView& world) {
  std::vector<SpawnerView*> short_ones;
  std::map<SpawnerId, int> strikes;
  for (auto& spawner : world.spawners) {
    if (can_be_explained(spawner) && spawner.alive < spawner.target) {
      short_ones.push_back(&spawner);
      strikes[spawner.id] = strikes_[spawner.id];
    }
  }
  auto asked = short_ones;
  std::ranges::rotate(asked, std::ranges::upper_bound(asked, last_asked_, {}, &SpawnerView::id));
  asked.resize(std::min(asked.size(), most_asked_at_once));
  explain_these(ask, world, asked);
  for (const auto* spawner : asked) {
    strikes[spawner->id] = spawner->starved ? std::min(strikes[spawner->id] + 1, 2) : 0;
    last_asked_ = spawner->id;
  }
  for (auto* spawner : short_ones) {
    spawner->starved = strikes[spawner->id] == 2;
  }
  strikes_ = std::move(strikes);
}

}  // namespace populace
