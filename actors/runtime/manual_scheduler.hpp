#pragma once

#include <caf/fwd.hpp>
#include <memory>

namespace populace {

/// An actor system without threads: its actors run only inside `run`, first come, first served.
class ManualSystem {
 public:
  ManualSystem();
  ManualSystem(const ManualSystem&) = delete;
  ManualSystem& operator=(const ManualSystem&) = delete;
  ~ManualSystem();

  [[nodiscard]] caf::actor_system& system();

  /// Runs actors until none has a message left.
  void run();
  /// Gives the next actor one turn. False if none has a message.
  bool run_one();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace populace
