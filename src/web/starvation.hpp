#pragma once

// A spawner is starved if it is open and loaded, yet has slots that it wants to fill and cannot.

#include <cstddef>
#include <map>
#include <vector>

#include "src/web/ask.hpp"
#include "src/web/views.hpp"

namespace populace {

/// For a paused simulation: explains every spawner in each of its instances, and marks the starved.
std::vector<ExplanationView> explain_all(const AskService& ask, WorldView& world);

/// For a running service, where a slot may only be waiting for the world's answer.
class StarvationWatch {
 public:
  static constexpr std::size_t most_asked_at_once = 2000;

  /// Asks about the next spawners that are below their count, and marks those found starved twice
  /// running.
  void mark(const AskService& ask, WorldView& world);

 private:
  SpawnerId last_asked_{};
  std::map<SpawnerId, int> strikes_;
};

}  // namespace populace
