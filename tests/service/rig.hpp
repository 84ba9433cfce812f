#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <populace/spawner_service.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "tests/service/fake_world.hpp"

namespace populace::test {

using namespace std::chrono_literals;

inline constexpr Time dawn{1000h};

/// A `SpawnerService` with a world, a clock, and a record of its events and its log.
class Rig {
 public:
  explicit Rig(SpawnerOptions some_options = {}, ServiceSetup some_setup = {});
  Rig(const Rig&) = delete;
  Rig& operator=(const Rig&) = delete;
  ~Rig();

  SpawnerService* operator->() { return &*service_; }

  void stop() { service_.reset(); }
  /// Starts the service, again if need be, from `options` and `setup` as they are now.
  void start();

  /// Polls once, that much later.
  void pass(Duration time);
  void finish_jobs();
  void kill(EntityId entity, bool defeated = true);

  [[nodiscard]] std::vector<EntityId> alive(std::string_view name) const;
  [[nodiscard]] std::string log() const { return log_.str(); }

  template <class SomeEvent>
  [[nodiscard]] std::vector<SomeEvent> all() const {
    std::vector<SomeEvent> found;
    for (const auto& event : events) {
      if (const auto* wanted = std::get_if<SomeEvent>(&event)) {
        found.push_back(*wanted);
      }
    }
    return found;
  }

  SpawnerOptions options;
  ServiceSetup setup;
  Time now = dawn;
  FakeWorld world;
  std::vector<Event> events;

 private:
  std::ostringstream log_;
  std::optional<SpawnerService> service_;
};

/// A template whose units have room enough within `radius`.
GarrisonDefinition army(double units, double radius);

}  // namespace populace::test
