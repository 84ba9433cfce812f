#pragma once

// The runs on virtual time and one thread, in which entities live five minutes on average.

#include <filesystem>

namespace populace::bench {

struct VirtualRun {
  double start_seconds = 0;  ///< from reading the world file until the first wave is spawned
  double cycle_microseconds = 0;
  double megabytes = 0;
};

VirtualRun run_simulate(const std::filesystem::path& world_file);
VirtualRun run_heap_loop(const std::filesystem::path& world_file);

}  // namespace populace::bench
