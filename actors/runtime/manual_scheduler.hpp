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
  /// The actor whose turn is next; null if none has a message.
  [[nodiscard]] caf::local_actor* next_actor() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace populace
