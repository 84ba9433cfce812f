#include "src/simulate/census.hpp"

#include <algorithm>
#include <utility>

namespace populace {

Census::Census(const SpawnerOptions& world, Handler on_change)
    : tags_{world}, on_change_{std::move(on_change)} {}

void Census::on_spawn(EntityId entity, const SpawnOrder& order) {
  const auto [found, is_new] =
      cohorts_.try_emplace({order.spawner, order.instance, order.kind, order.zone, order.name});
  auto& cohort = found->second;
  if (is_new) {
    cohort = {.spawner = order.spawner,
              .name = order.name,
              .place = {.zone = order.zone, .instance = order.instance},
              .kind = order.kind};
  }
  pending_.push_back({.change = order.restored ? Change::returned : Change::spawned,
                      .entity = entity,
                      .entry = {.cohort = &cohort, .pose = order.pose}});
}

void Census::on_exit(EntityId entity, bool defeated) {
  pending_.push_back({.change = defeated ? Change::defeated : Change::left, .entity = entity});
}

void Census::hear(const Command& command, const Outcome& outcome) {
  tags_changed_ = tags_.hear(command, outcome) || tags_changed_;
  if (const auto* moved = std::get_if<UpdateEntity>(&command);
      moved != nullptr && !std::holds_alternative<Error>(outcome)) {
    move(*moved);
  }
}

void Census::update() {
  if (std::exchange(tags_changed_, false)) {
    renew_tags();
  }
  std::vector<Key> emptied;
  for (auto& [change, entity, entry] : std::exchange(pending_, {})) {
    if (adds(change)) {
      auto& cohort = *entry.cohort;
      if (cohort.entities.empty()) {
        cohort.tags = tags_.of(cohort.spawner, cohort.name);
      }
      cohort.entities.insert(entity);
      entries_.emplace(entity, entry);
    } else {
      entry = entries_.at(entity);
      entries_.erase(entity);
      auto& cohort = *entry.cohort;
      cohort.entities.erase(entity);
      if (cohort.entities.empty()) {
        emptied.emplace_back(cohort.spawner, cohort.place.instance, cohort.kind, cohort.place.zone,
                             cohort.name);
      }
    }
    on_change_(change, entity, entry);
  }
  for (const auto& key : emptied) {
    if (const auto found = cohorts_.find(key);
        found != cohorts_.end() && found->second.entities.empty()) {
      cohorts_.erase(found);
    }
  }
}

const Census::Entry* Census::find(EntityId entity) const {
  const auto found = entries_.find(entity);
  return found != entries_.end() ? &found->second : nullptr;
}

void Census::move(const UpdateEntity& update) {
  const auto* entry = find(update.entity);
  const auto has_left = [&](const Pending& pending) { return pending.entity == update.entity; };
  if (entry == nullptr || std::ranges::any_of(pending_, has_left)) {
    return;
  }
  auto pose = entry->pose;
  pose.x = update.x.value_or(pose.x);
  pose.z = update.z.value_or(pose.z);
  pose.y = update.y.value_or(pose.y);
  if (pose != entry->pose) {
    on_exit(update.entity, false);
    pending_.push_back({.change = Change::returned,
                        .entity = update.entity,
                        .entry = {.cohort = entry->cohort, .pose = pose}});
  }
}

void Census::renew_tags() {
  const auto tell_of_all = [this](Change change, const Cohort& cohort) {
    for (const auto entity : cohort.entities) {
      on_change_(change, entity, entries_.at(entity));
    }
  };
  for (auto& [key, cohort] : cohorts_) {
    if (auto tags = tags_.of(cohort.spawner, cohort.name); tags != cohort.tags) {
      tell_of_all(Change::left, cohort);
      cohort.tags = std::move(tags);
      tell_of_all(Change::returned, cohort);
    }
  }
}

}  // namespace populace
