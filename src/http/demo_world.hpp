#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <populace/world_link.hpp>
#include <string>
#include <thread>
#include <unordered_set>

#include "src/http/blocking_caller.hpp"
#include "src/simulate/simulated_world.hpp"

namespace populace {

/// The simulated world in real time, as the world of all zones. Any thread may use it.
class DemoWorld {
 public:
  DemoWorld(Gateway& gateway, const SpawnerOptions& options, std::optional<Duration> mean_lifetime);

  /// Each answers once the service has committed it.
  Outcome play(const Kill& kill, const std::string& request_id);
  Outcome play(const Change& change, const std::string& request_id);

  void close() { service_.close(); }

 private:
  /// It keeps nothing through a restart, so it reports no instances and the service keeps its own.
  struct Game final : SimulatedWorld {
    using SimulatedWorld::SimulatedWorld;
    std::optional<std::vector<InstanceRef>> instances() override { return std::nullopt; }
  };

  void receive(const FromService& message);
  void expire_entities(const std::stop_token& stop);
  void send_report();
  Expected<std::vector<EntityId>> select(const Kill& kill);
  void remember(const std::string& request_id);

  std::mutex game_mutex_;
  std::condition_variable_any spawned_;
  Game game_;
  WorldLink link_{game_};

  std::mutex kill_mutex_;
  std::size_t kept_requests_;
  std::unordered_set<std::string> kills_;  ///< by `request_id`
  std::deque<std::string> kills_in_order_;

  BlockingCaller service_;
  std::jthread expiry_thread_;
};

}  // namespace populace
