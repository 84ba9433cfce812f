#pragma once

// Fills in the `state` of a view's spawners and the `copies` of its templates, from `explain`.

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "src/web/ask.hpp"
#include "src/web/views.hpp"

namespace populace {

/// For a paused simulation: explains every spawner in each of its instances, and every encounter.
std::vector<ExplanationView> explain_all(const AskService& ask, WorldView& world);

/// For a running service, where a slot may only be waiting for the world's answer.
class StateWatch {
 public:
  static constexpr std::size_t most_asked_at_once = 2000;

  /// Of those that may be below their count, it asks about the ones that it has asked least lately.
  /// One is starved only if it seems so twice running.
  void mark(const AskService& ask, WorldView& world);

 private:
  struct Finding {
    std::uint64_t turn = 0;  ///< in which it was made
    std::int64_t alive = 0;
    std::optional<SpawnerState> state{};
    bool seemed_starved = false;
  };

  std::uint64_t turn_ = 0;
  std::map<std::pair<SpawnerId, InstanceId>, Finding> findings_;
};

}  // namespace populace
