#pragma once

#include <cstdint>

#include "actors/protocol/home.hpp"
#include "actors/registry/home_partition.hpp"
#include "src/state/stored_state.hpp"

namespace populace {

/// The registry's side of the game clock: its actor and its row.
class HomeClock {
 public:
  /// `durable` says whether the store outlives the service.
  HomeClock(HomePartition& home, StoredState& stored, bool durable);

  /// Stores the row, and starts the actor from it.
  void start();
  Handled forward(decltype(ToClock::command) command, const Request& request);
  void take(ClockStep& step);
  /// Restarts the actor if it was the clock's.
  void on_down(const caf::actor_addr& actor);

  [[nodiscard]] const GameClock& game_clock() const { return row_.clock; }
  /// The last day whose turn was announced.
  [[nodiscard]] std::int64_t today() const { return Calendar::day(row_.announced); }

 private:
  void launch();

  HomePartition* home_;
  ClockRow row_;
  bool heartbeat_;
  Child actor_;
};

}  // namespace populace
