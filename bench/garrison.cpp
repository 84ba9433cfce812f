// Times garrison jobs and the search for towns, and fails if a ratio misses its target.

#include <algorithm>
#include <functional>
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
      : scene_{std::move(scene)}, terrains_{scene_}, queue_{scene_, terrains_, nullptr, {}} {}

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
  ZoneTerrains terrains_;
  JobQueue queue_;
  double least_placed_percent_ = 100;
};

constexpr int units_per_round = 100'000;

/// Repeats `job` until it has laid out a round's units.
std::function<void()> round_of(int units_per_job, std::function<void()> job) {
  return [units_per_job, job = std::move(job)] {
    for (int units = 0; units < units_per_round; units += units_per_job) {
      job();
    }
  };
}

void measure_jobs(Scorecard& scorecard) {
  const auto scene = lakeside(1000);
  JobRunner small{scene};
  JobRunner medium{lakeside(10'000)};
  JobRunner large{lakeside(100'000)};
  std::uint64_t seed = 0;
  std::int64_t placed = 0;
  const auto all_pairs = [&](PairTest test) {
    return round_of(1000, [&, test] { placed += place_by_all_pairs(scene, ++seed, test); });
  };
  const auto seconds = median_seconds(
      {all_pairs(PairTest::plain), all_pairs(PairTest::tuned),
       round_of(1000, [&] { small.run_job(); }), round_of(10'000, [&] { medium.run_job(); }),
       round_of(100'000, [&] { large.run_job(); })},
      9);
  const auto per_unit = [&](int task) { return seconds[task] * 1e9 / units_per_round; };
  fmt::print("ns per unit, all pairs: {:.0f} plain, {:.0f} tuned; it places {} of 1,000\n",
             per_unit(0), per_unit(1), placed / seed);
  fmt::print("ns per unit, populace: {:.0f} at 1,000 units, {:.0f} at 10,000, {:.0f} at 100,000\n",
             per_unit(2), per_unit(3), per_unit(4));
  scorecard.at_least("percent placed in the worst job of any size",
                     std::min({small.least_placed_percent(), medium.least_placed_percent(),
                               large.least_placed_percent()}),
                     99);
  scorecard.at_least("speed against plain all pairs, 1,000 units", seconds[0] / seconds[2], 20);
  Scorecard::note("speed against tuned all pairs, 1,000 units", seconds[1] / seconds[2]);
  scorecard.at_most("time per unit, 10,000 units against 1,000", seconds[3] / seconds[2], 2);
  scorecard.at_most("time per unit, 100,000 units against 1,000", seconds[4] / seconds[2], 2);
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
