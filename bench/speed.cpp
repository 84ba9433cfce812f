// populace beside a heap loop and a polling loop, with 100,000 spawners of ten in 100 zones.
// `speed_bench [ROUNDS]` compares the medians of five interleaved rounds, or of as many as given.

#include <cstdio>
#include <fstream>
#include <nlohmann/json.hpp>
#include <string>

#include "bench/apart.hpp"
#include "bench/counting_world.hpp"
#include "bench/measure.hpp"
#include "bench/speed_real.hpp"
#include "bench/speed_virtual.hpp"

namespace populace::bench {
namespace {

/// Writes `plain_world` into the working directory.
std::filesystem::path write_world(std::int64_t spawners) {
  std::filesystem::path file = fmt::format("speed_bench_{}.json", spawners);
  apart([&] {
    auto populations = nlohmann::json::array();
    for (const auto& one : plain_world(10 * spawners, 30).populations) {
      populations.push_back({{"name", one.name},
                             {"zone", one.zone},
                             {"kind", one.kind},
                             {"count", one.count},
                             {"radius", one.radius},
                             {"respawn_seconds", one.respawn_seconds}});
    }
    return (std::ofstream{file} << nlohmann::json{{"populations", populations}}).good();
  });
  return file;
}

struct Round {
  VirtualRun large{};
  VirtualRun small{};
  VirtualRun heap{};
  PacedRuns pool{};
  PacedRuns with_slack{};
  PacedRuns polling{};
  double one_thread = 0;
  double two_threads = 0;
};

std::vector<Round> play_rounds(int count) {
  const auto large = write_world(100'000);
  const auto small = write_world(10'000);
  std::vector<Round> rounds;
  for (int round = 1; round <= count; ++round) {
    fmt::print(stderr, "round {} of {}\n", round, count);
    rounds.push_back({.large = apart([&] { return run_simulate(large); }),
                      .small = apart([&] { return run_simulate(small); }),
                      .heap = apart([&] { return run_heap_loop(large); }),
                      .pool = apart([] { return run_thread_pool(0); }),
                      .with_slack = apart([] { return run_thread_pool(0.05); }),
                      .polling = apart(run_polling_loop),
                      .one_thread = apart([] { return run_flat_out(1); }),
                      .two_threads = apart([] { return run_flat_out(2); })});
  }
  std::filesystem::remove(large);
  std::filesystem::remove(small);
  return rounds;
}

class Results {
 public:
  explicit Results(std::vector<Round> rounds) : rounds_{std::move(rounds)} {}

  double operator()(VirtualRun Round::* run, double VirtualRun::* figure) const {
    return median_of([&](const Round& round) { return round.*run.*figure; });
  }
  double operator()(PacedRuns Round::* runs, std::size_t rate, double PacedRun::* figure) const {
    return median_of([&](const Round& round) { return (round.*runs).at(rate).*figure; });
  }
  double operator()(double Round::* figure) const { return median_of(figure); }

 private:
  [[nodiscard]] double median_of(const auto& figure) const {
    std::vector<double> samples;
    std::ranges::transform(rounds_, std::back_inserter(samples), figure);
    return median(samples);
  }

  std::vector<Round> rounds_;
};

void score_virtual_time(Scorecard& card, const Results& of) {
  const auto cycle = of(&Round::large, &VirtualRun::cycle_microseconds);
  const auto limit = of(&Round::heap, &VirtualRun::cycle_microseconds);
  Scorecard::note("microseconds for a death and respawn in the heap loop", limit);
  Scorecard::note("and in simulate", cycle);
  card.at_most("that against the heap loop", cycle / limit, 5);

  const auto megabytes = of(&Round::large, &VirtualRun::megabytes);
  const auto start = of(&Round::large, &VirtualRun::start_seconds);
  Scorecard::note("peak megabytes of the heap loop", of(&Round::heap, &VirtualRun::megabytes));
  card.at_most("and of simulate", megabytes, 450);
  card.at_most("that against 10,000 spawners",
               megabytes / of(&Round::small, &VirtualRun::megabytes), 15);
  Scorecard::note("seconds for the heap loop to start",
                  of(&Round::heap, &VirtualRun::start_seconds));
  Scorecard::note("and for simulate", start);
  card.at_most("that against 10,000 spawners",
               start / of(&Round::small, &VirtualRun::start_seconds), 15);
}

void score_real_time(Scorecard& card, const Results& of) {
  constexpr std::array targets{0.25, 0.75};
  for (std::size_t rate = 0; rate < death_rates.size(); ++rate) {
    const auto polling = of(&Round::polling, rate, &PacedRun::share_of_a_core);
    const auto pool = of(&Round::pool, rate, &PacedRun::share_of_a_core);
    Scorecard::note(
        fmt::format("% of a core at {} deaths a second in the polling loop", death_rates.at(rate)),
        100 * polling);
    Scorecard::note("and on the thread pool", 100 * pool);
    const auto with_slack = of(&Round::with_slack, rate, &PacedRun::share_of_a_core);
    Scorecard::note("and with a timer slack as long as the loop's tick", 100 * with_slack);
    if (rate < targets.size()) {
      card.at_most("that against the polling loop", with_slack / polling, targets.at(rate));
    }
    if (death_rates.at(rate) > 0) {
      Scorecard::note("milliseconds that timers without slack are late, median",
                      of(&Round::pool, rate, &PacedRun::median_milliseconds_late));
      Scorecard::note("and 99th percentile",
                      of(&Round::pool, rate, &PacedRun::p99_milliseconds_late));
    }
  }
  Scorecard::note("thousands of respawns a second on one thread", of(&Round::one_thread) / 1e3);
  card.at_least("two threads against that", of(&Round::two_threads) / of(&Round::one_thread), 1.3);
}

}  // namespace
}  // namespace populace::bench

int main(int argc, char** argv) {
  using namespace populace::bench;
  const Results results{play_rounds(argc > 1 ? std::max(1, std::stoi(argv[1])) : 5)};
  Scorecard card;
  score_virtual_time(card, results);
  score_real_time(card, results);
  return card.exit_status();
}
