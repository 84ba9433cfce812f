// Times garrison jobs and the search for towns, and fails if a ratio misses its target.

#include <algorithm>
#include <utility>

#include "bench/garrison_scene.hpp"
#include "bench/measure.hpp"
#include "src/garrison/dbscan.hpp"
#include "src/garrison/job_queue.hpp"

namespace populace::bench {
namespace {

/// Runs whole jobs, each with a new seed, on ground that is indexed once as it is in a server.
class JobRunner {
 public:
  explicit JobRunner(SpawnerOptions scene)
      : scene_{std::move(scene)}, atlas_{scene_}, queue_{scene_, atlas_, nullptr, {}} {}

  void run_job() {
    const auto job = queue_.enqueue_generation({.garrison = "army", .auto_spawn = false}, {},
                                               scene_.max_entities);
    while (queue_.has_work()) {
      queue_.work({});
    }
    queue_.despawn_job({job.value()}, {});
    const auto completed = std::get<JobCompleted>(queue_.take_effects().events.back());
    least_placed_percent_ =
        std::min(least_placed_percent_, 100 * static_cast<double>(completed.placed) /
                                            static_cast<double>(completed.requested));
  }

  [[nodiscard]] double least_placed_percent() const { return least_placed_percent_; }

 private:
  SpawnerOptions scene_;
  Atlas atlas_;
  JobQueue queue_;
  double least_placed_percent_ = 100;
};

SpawnerOptions keeping_no_jobs(SpawnerOptions scene) {
  scene.kept_jobs = 0;
  return scene;
}

void measure_jobs(Scorecard& scorecard) {
  constexpr int units_per_round = 100'000;
  const auto scene = lakeside(1000);
  JobRunner small{keeping_no_jobs(scene)};
  JobRunner medium{keeping_no_jobs(lakeside(10'000))};
  JobRunner large{keeping_no_jobs(lakeside(100'000))};
  const auto repeat = [](int times, auto task) {
    return [=] {
      for (int i = 0; i < times; ++i) {
        task();
      }
    };
  };
  std::uint64_t plain_jobs = 0;
  std::int64_t plain_placed = 0;
  const auto seconds = median_seconds(
      {repeat(units_per_round / 1000,
              [&] { plain_placed += place_by_all_pairs(scene, ++plain_jobs); }),
       repeat(units_per_round / 1000, [&] { small.run_job(); }),
       repeat(units_per_round / 10'000, [&] { medium.run_job(); }), [&] { large.run_job(); }},
      9);

  const auto per_unit = [&](int task) { return seconds[task] * 1e9 / units_per_round; };
  fmt::print(
      "ns per unit: all pairs {:.0f} (placing {} of 1000), populace {:.0f} at 1,000 units, "
      "{:.0f} at 10,000, {:.0f} at 100,000\n",
      per_unit(0), plain_placed / plain_jobs, per_unit(1), per_unit(2), per_unit(3));
  scorecard.at_least("percent placed in the worst job of any size",
                     std::min({small.least_placed_percent(), medium.least_placed_percent(),
                               large.least_placed_percent()}),
                     99);
  scorecard.at_least("speed against all pairs, 1,000 units", seconds[0] / seconds[1], 20);
  scorecard.at_most("time per unit, 10,000 units against 1,000", seconds[2] / seconds[1], 2);
  scorecard.at_most("time per unit, 100,000 units against 1,000", seconds[3] / seconds[1], 2);
}

void measure_clustering(Scorecard& scorecard) {
  const auto few = countryside(100'000);
  const auto many = countryside(1'000'000);
  std::size_t few_towns = 0;
  std::size_t many_towns = 0;
  const auto seconds = median_seconds({[&] { few_towns = find_towns(few, {}).size(); },
                                       [&] { many_towns = find_towns(many, {}).size(); }},
                                      9);
  fmt::print("ms to cluster: {:.1f} for 100,000 buildings ({} towns), {:.1f} for 1,000,000 ({})\n",
             seconds[0] * 1e3, few_towns, seconds[1] * 1e3, many_towns);
  scorecard.at_most("time to cluster 1,000,000 buildings against 100,000", seconds[1] / seconds[0],
                    15);
}

}  // namespace
}  // namespace populace::bench

int main() {
  populace::bench::Scorecard scorecard;
  populace::bench::measure_jobs(scorecard);
  populace::bench::measure_clustering(scorecard);
  return scorecard.exit_status();
}
