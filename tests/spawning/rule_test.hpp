#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <gtest/gtest.h>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/rules/owners/spawner.hpp"
#include "tests/owners/blueprints.hpp"

namespace populace::test {

using Times = std::vector<double>;
using Words = std::vector<std::string>;

/// A spawner with no actor around it, in a world that confirms each order at once. It begins at
/// second 0, when it is 06:00 on day 1, and a game hour lasts 60 seconds.
class RuleTest : public testing::Test {
 protected:
  enum class WorldAfter : std::uint8_t { lives_on, restarts };

  static Time at(double seconds) { return Time{} + to_delay(seconds); }
  /// The one thing that is wrong with it, as in "count must be at least 0, but is -1".
  static std::string problem_with(SpawnerDefinition definition);

  void start(SpawnerDefinition definition, Role role = {});
  /// Goes on from what would have been stored.
  void restart() { launch(attachment_); }
  /// The service is down until then. A world that restarts has lost its entities and players.
  void restart_at(double seconds, WorldAfter world = WorldAfter::lives_on);
  void redefine(SpawnerDefinition definition, Role role = {});
  void reset(bool clear_flag = false);
  /// Removes the entity that has been alive longest.
  void remove(bool defeated = true);
  /// Sets these flags and clears all others.
  void set_flags(const Words& flags);
  void set_controls(Controls controls);
  /// Without a place, the player leaves.
  void move_player(const std::string& player, std::optional<Pose> place);
  /// Wakes it whenever it has asked to be.
  void run_until(double seconds);
  /// One input, and the world's answers to the orders that come of it.
  void step(const std::function<void()>& input = [] {});

  Explanation explain();
  testing::AssertionResult explains(std::string_view part);
  [[nodiscard]] Words living_kinds() const;

  Surroundings surroundings{.clock = {.game_anchor = GameTime{std::chrono::hours{6}}},
                            .neighbourhood = {.reach = Box{}.grown(1e18)}};
  std::optional<Spawner> spawner;
  Time now;
  bool declines = false;           ///< the world takes no spawn
  std::vector<SpawnOrder> living;  ///< oldest first
  Times spawn_times;
  Words despawns;     ///< as in "expired at 30"
  Words flag_writes;  ///< as in "+won" and "-won"
  std::vector<Event> events;
  std::vector<Dispatch> dispatches;
  Progress progress{.random = 1};  ///< as stored
  std::map<SlotIndex, Slot> rows;

 private:
  void launch(std::optional<Attachment> attachment);
  std::vector<Order> act();
  void obey(const Order& order);

  std::shared_ptr<const RunSettings> settings_ =
      std::make_shared<const RunSettings>(SpawnerOptions{.seed = 1}, RunId{}, nullptr, nullptr);
  BlueprintPtr blueprint_;
  Attachment attachment_;
};

}  // namespace populace::test
