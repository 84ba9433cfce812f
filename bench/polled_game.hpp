#pragma once

#include <populace/spawner_service.hpp>
#include <utility>

#include "bench/counting_world.hpp"

namespace populace::bench {

/// A service with its world, on a clock that starts at 0 and that only `poll` moves.
struct PolledGame {
  explicit PolledGame(SpawnerOptions options)
      : service{SpawnerService::create(std::move(options), world, {.start = Time{}}).value()} {}

  void poll(Duration later = {}) { service.poll(now += later); }

  Time now;
  CountingWorld world;
  SpawnerService service;
};

}  // namespace populace::bench
