#pragma once

#include <chrono>
#include <gtest/gtest.h>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "src/rules/owners/spawner.hpp"
#include "tests/owners/blueprints.hpp"

namespace populace::test {

/// A spawner with no actor around it, in a world that confirms each order at once. It begins at
/// second 0, when it is 06:00 on day 1, and a game hour lasts 60 seconds.
class RuleTest : public testing::Test {
 protected:
  static Time at(double seconds) { return Time{} + to_delay(seconds); }

  void start(SpawnerDefinition definition) {
    blueprint_ = blueprint(std::move(definition));
    restart();
  }

  /// Goes on from what would have been stored.
  void restart() {
    StoredOwner stored{.progress = progress};
    for (const auto& [index, slot] : rows) {
      stored.slots.push_back({.index = index, .slot = slot});
    }
    spawner.emplace(OwnerSetup{.settings = settings_, .blueprint = blueprint_}, std::move(stored),
                    Attachment{}, surroundings);
    step([] {});
  }

  void redefine(SpawnerDefinition definition) {
    blueprint_ = blueprint(std::move(definition));
    step([&] { spawner->redefine(blueprint_, surroundings); });
  }

  /// Removes the entity that has been alive longest.
  void remove(bool defeated = true) {
    const auto ticket = living.at(0);
    living.erase(living.begin());
    step([&] { spawner->hear(RemoveEntity{.defeated = defeated, .ticket = ticket}); });
  }

  /// Wakes it whenever it has asked to be.
  void run_until(double seconds) {
    for (auto wake = spawner->next_wake(); wake && *wake <= at(seconds);
         wake = spawner->next_wake()) {
      now = *wake;
      step([] {});
    }
    now = at(seconds);
  }

  /// One input, and the world's answers to the orders that come of it.
  template <class Input>
  void step(Input input) {
    spawner->catch_up(now);
    input();
    for (auto orders = act(); !orders.empty(); orders = act()) {
      for (const auto& order : orders) {
        obey(order);
      }
    }
  }

  Surroundings surroundings{.clock = {.game_anchor = GameTime{std::chrono::hours{6}}}};
  std::optional<Spawner> spawner;
  Time now;
  std::vector<Ticket> living;
  std::vector<double> spawn_times;
  Progress progress{.random = 1};  ///< as stored
  std::map<SlotIndex, Slot> rows;

 private:
  std::vector<Order> act() {
    spawner->act();
    auto changes = spawner->take_changes(progress);
    progress = spawner->progress();
    for (auto& [index, slot] : changes.slots) {
      rows[index] = std::move(slot);
    }
    std::erase_if(rows, [](const auto& row) { return row.second.blank(); });
    return std::move(changes.effects.orders);
  }

  void obey(const Order& order) {
    if (const auto* spawn = std::get_if<SpawnOrder>(&order)) {
      living.push_back(spawn->ticket);
      spawn_times.push_back(to_seconds(now - at(0)));
      spawner->hear(
          SpawnConfirmed{.ticket = spawn->ticket, .entity = EntityId{spawn_times.size()}});
    } else if (const auto* recall = std::get_if<RecallOrder>(&order)) {
      std::erase(living, recall->ticket);
      spawner->hear(RecallDone{.ticket = recall->ticket});
    }
  }

  std::shared_ptr<const RunSettings> settings_ =
      std::make_shared<const RunSettings>(SpawnerOptions{.seed = 1}, RunId{}, nullptr, nullptr);
  BlueprintPtr blueprint_;
};

}  // namespace populace::test
