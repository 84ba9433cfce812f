#pragma once

#include <cstdint>
#include <optional>
#include <populace/events.hpp>
#include <populace/placement_policy.hpp>
#include <populace/populace.h>
#include <populace/world.hpp>
#include <spdlog/details/null_mutex.h>
#include <spdlog/sinks/base_sink.h>
#include <string>

namespace populace::c {

inline Pose from_c(const populace_pose& pose) {
  return {.x = pose.x, .z = pose.z, .y = pose.y, .facing = pose.facing};
}

/// A game's C callbacks, as the world, the placement policy and the log's sink.
class Callbacks final : public World,
                        public SpawnPlacementPolicy,
                        public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
 public:
  /// The innermost callback that is running.
  enum class Running : std::uint8_t {
    none,
    outside_actors,  ///< it may call the service
    inside_actor,
  };

  /// Only the functions of `config` and their context are used.
  explicit Callbacks(const populace_config& config) : game_{config} {}

  [[nodiscard]] Running running() const { return running_; }

  /// From now on the game is not called, since a garbage collector may have freed it.
  void disconnect() { connected_ = false; }

  std::optional<NewEntity> spawn(const SpawnOrder& order) override;
  void despawn(EntityId entity) override;
  std::optional<Pose> place(const PlacementCandidate& candidate) override;
  void deliver(const Event& event);

 private:
  void sink_it_(const spdlog::details::log_msg& message) override;
  void flush_() override {}

  populace_config game_;
  Running running_ = Running::none;
  bool connected_ = true;

  // Kept for their memory. Neither callback can run inside itself.
  std::string event_json_;
  std::string candidate_zone_;
  std::string candidate_kind_;
};

}  // namespace populace::c
