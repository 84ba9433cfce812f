#pragma once

#include <caf/config.hpp>
#include <caf/logger.hpp>

namespace populace {

/// CAF 0.17 has each thread that has spawned an actor hold the system's logger, and the system's
/// destructor waits until none does. So a thread that is not CAF's own must let go of it.
inline void release_thread_logger() {
#if CAF_MAJOR_VERSION == 0
  caf::logger::set_current_actor_system(nullptr);
#endif
}

}  // namespace populace
