#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <populace/populace.h>
#include <populace/spawner_service.hpp>
#include <string>

#include "actors/runtime/log.hpp"
#include "src/c/callbacks.hpp"

namespace populace::c {

/// A `SpawnerService` that takes the arguments of <populace/populace.h>. It may throw.
class Service {
 public:
  static Expected<std::unique_ptr<Service>> create(const populace_config& config);

  Service(std::shared_ptr<Callbacks> callbacks, SpawnerService spawners, SpawnerOptions settings,
          Log log);
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;
  ~Service() { callbacks_->disconnect(); }

  [[nodiscard]] Callbacks::Running running() const { return callbacks_->running(); }

  Expected<void> poll(std::int64_t now, std::optional<std::chrono::nanoseconds> budget);
  [[nodiscard]] std::optional<Time> next_poll() const;

  void remove_entity(EntityId entity, bool defeated, const char* by);
  Expected<void> update_entity(EntityId entity, const populace_pose* pose, const char* state);
  Expected<void> move_player(const char* player, const char* zone, InstanceId instance,
                             const populace_pose* pose);
  Expected<void> remove_player(const char* player);

  /// These two answer JSON.
  Expected<std::string> command(const char* json);
  Expected<std::string> reload(const char* world_file, const char* world_text);

  Expected<void> sync() { return with_work().sync(); }
  Expected<std::string> save();

 private:
  /// The service, for a call that may leave work for the next poll.
  SpawnerService& with_work() {
    has_work_ = true;
    return spawners_;
  }
  Expected<std::string> execute(Command command, std::string request_id = {});

  std::shared_ptr<Callbacks> callbacks_;
  SpawnerService spawners_;
  SpawnerOptions settings_;  ///< those that only a start applies
  Log log_;
  bool has_work_ = true;
};

}  // namespace populace::c
