#include "bench/speed_virtual.hpp"

#include "bench/apart.hpp"
#include "bench/measure.hpp"
#include "bench/speed_baselines.hpp"
#include "src/config/world_file.hpp"
#include "src/simulate/simulated_world.hpp"
#include "src/simulate/simulation.hpp"

namespace populace::bench {
namespace {

constexpr Duration lifetime = std::chrono::seconds{300};
constexpr Duration first_respawn = std::chrono::seconds{30};
constexpr Duration run_length = std::chrono::seconds{150};

/// Takes the CPU time of the start, and of the stretch in which there are deaths and respawns.
class Laps {
 public:
  void reach(Duration time) {
    if (time >= next_lap_) {
      seconds_.push_back(cpu_seconds());
      next_lap_ = seconds_.size() == 2 ? first_respawn : run_length;
    }
  }

  [[nodiscard]] VirtualRun result(std::int64_t respawns) const {
    return {.start_seconds = seconds_.at(1) - seconds_.at(0),
            .cycle_microseconds =
                (seconds_.at(3) - seconds_.at(2)) * 1e6 / static_cast<double>(respawns),
            .megabytes = peak_megabytes()};
  }

 private:
  std::vector<double> seconds_{cpu_seconds()};
  Duration next_lap_{};
};

}  // namespace

VirtualRun run_simulate(const std::filesystem::path& world_file) {
  Laps laps;
  const auto summary =
      simulate({.world = load_world_file(world_file).value(),
                .length = run_length,
                .lifetime = lifetime,
                .on_progress = [&](Duration time, Duration /*length*/) { laps.reach(time); }})
          .value();
  return laps.result(summary.spawned - summary.target);
}

VirtualRun run_heap_loop(const std::filesystem::path& world_file) {
  Laps laps;
  SimulatedWorld world{1, lifetime};
  HeapLoop loop{load_world_file(world_file).value(), world};
  std::int64_t respawns = 0;
  for (Duration time{}; time <= run_length; ++time) {
    world.set_time(Time{time});
    loop.poll(Time{time});
    while (const auto dead = world.take_dead()) {
      loop.remove(*dead, Time{time});
      respawns += time + first_respawn <= run_length ? 1 : 0;
    }
    laps.reach(time);
  }
  return laps.result(respawns);
}

}  // namespace populace::bench
