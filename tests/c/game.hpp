#pragma once

#include <cstdint>
#include <fmt/format.h>
#include <functional>
#include <gtest/gtest.h>
#include <map>
#include <nlohmann/json.hpp>
#include <populace/populace.h>
#include <string>
#include <vector>

#include "tests/support/contains.hpp"

namespace populace {

constexpr const char* three_wolves = R"({"seed": 1, "populations": [
  {"name": "wolves", "zone": "forest", "kind": "wolf", "count": 3, "radius": 9, "respawn_seconds": 10}]})";

/// A game that uses only the C interface, on a clock of its own that starts at 0.
class CGame {
 public:
  struct Entity {
    populace_pose pose{};
    std::string state{};
    bool restored = false;
  };

  explicit CGame(const char* world_text = three_wolves) {
    config.size = sizeof config;
    config.world_text = world_text;
    config.start = &start;
    config.context = this;
    config.spawn = [](void* game, const populace_order* order, populace_pose* pose) {
      return of(game).spawn(*order, *pose);
    };
    config.despawn = [](void* game, std::uint64_t entity) { of(game).entities.erase(entity); };
    config.place = [](void* game, const populace_candidate* candidate, populace_pose* pose) {
      return !of(game).on_place || of(game).on_place(*candidate, *pose);
    };
    config.event = [](void* game, const populace_event* event) {
      of(game).events.push_back(nlohmann::json::parse(event->json));
      if (of(game).on_event) {
        of(game).on_event(*event);
      }
    };
    config.log = [](void* game, populace_log_level level, const char* message) {
      of(game).log += std::to_string(level) + " " + message + "\n";
    };
  }
  CGame(const CGame&) = delete;
  CGame& operator=(const CGame&) = delete;
  ~CGame() { populace_destroy(service); }

  /// In place of any earlier service, and with no entities.
  populace_status create() {
    populace_destroy(service);
    entities.clear();
    events.clear();
    return populace_create(&config, &service);
  }

  /// Creates the service, and lets the first wave spawn.
  void begin() {
    ASSERT_EQ(create(), POPULACE_OK) << populace_error(service);
    poll(start);
  }

  void poll(std::int64_t now) const {
    EXPECT_EQ(populace_poll(service, now), POPULACE_OK) << populace_error(service);
  }

  std::string command(const char* json) const {
    const char* result = nullptr;
    EXPECT_EQ(populace_command(service, json, &result), POPULACE_OK) << populace_error(service);
    return result != nullptr ? result : "";
  }

  /// Whether a call failed with this status, and for a cause that has these words.
  [[nodiscard]] testing::AssertionResult refused(
      populace_status status, std::string_view cause,
      populace_status expected = POPULACE_INVALID_ARGUMENT) const {
    if (status != expected) {
      return testing::AssertionFailure()
             << populace_status_name(status) << ": " << populace_error(service);
    }
    return contains(populace_error(service), cause);
  }

  std::int64_t start = 0;
  populace_config config{};
  populace_service* service = nullptr;

  std::function<bool(const populace_order&, populace_pose&)> on_spawn;
  std::function<bool(const populace_candidate&, populace_pose&)> on_place;
  std::function<void(const populace_event&)> on_event;

  std::uint64_t last_id = 0;
  std::map<std::uint64_t, Entity> entities;
  std::vector<nlohmann::json> events;
  std::string log;

 private:
  static CGame& of(void* context) { return *static_cast<CGame*>(context); }

  std::uint64_t spawn(const populace_order& order, populace_pose& pose) {
    if (on_spawn && !on_spawn(order, pose)) {
      return 0;
    }
    entities[++last_id] = {.pose = pose,
                           .state = order.state != nullptr ? order.state : "none",
                           .restored = order.restored};
    return last_id;
  }
};

}  // namespace populace
