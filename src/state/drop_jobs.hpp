#pragma once

#include <cstdint>
#include <populace/store.hpp>

namespace populace {

struct DroppedJobs {
  std::int64_t jobs = 0;
  std::int64_t groups = 0;

  bool operator==(const DroppedJobs&) const = default;
};

/// Claims a store that no service uses, and erases every garrison job and all its groups in one
/// commit. It holds only their keys, so it works on a state that is too large to start.
Expected<DroppedJobs> drop_jobs(Store& store);

}  // namespace populace
