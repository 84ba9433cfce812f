#include "bench/speed_real.hpp"

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <deque>
#include <future>
#include <populace/caf.hpp>
#include <populace/world_link.hpp>
#include <thread>

#include "actors/protocol/timers.hpp"
#include "actors/runtime/actor.hpp"
#include "bench/counting_world.hpp"
#include "bench/measure.hpp"
#include "bench/speed_baselines.hpp"

namespace populace::bench {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t entities = 1'000'000;
constexpr int ticks_a_second = 20;
constexpr Duration game_tick = Duration{1s} / ticks_a_second;

/// A world whose entities can be killed at random. It records the wait for each respawn.
class KillableWorld final : public World {
 public:
  std::optional<NewEntity> spawn(const SpawnOrder& /*order*/) override {
    if (!deaths_.empty()) {
      waits.push_back(wall_seconds() - deaths_.front());
      deaths_.pop_front();
    }
    return NewEntity{.entity = alive_.emplace_back(EntityId{++spawned})};
  }
  void despawn(EntityId /*entity*/) override {}

  EntityId kill_one() {
    std::swap(alive_[random_.below(alive_.size())], alive_.back());
    const auto victim = alive_.back();
    alive_.pop_back();
    deaths_.push_back(wall_seconds());
    return victim;
  }
  [[nodiscard]] std::int64_t missing() const { return entities - std::ssize(alive_); }

  std::uint64_t spawned = 0;
  std::vector<double> waits;

 private:
  std::vector<EntityId> alive_;
  std::deque<double> deaths_;
  Random random_{Seed{1}};
};

/// The game's script: it waits for the first wave, and plays each rate for a while. The first
/// seconds of each are not measured, as the respawns of the last are still under way.
class PacedHunt {
 public:
  using Result = PacedRuns;
  static constexpr double respawn_seconds = 1;

  void on_orders(KillableWorld& /*killable*/, const auto& /*remove*/) {}

  std::optional<Result> on_tick(KillableWorld& killable, const auto& remove) {
    constexpr int settling = 3 * ticks_a_second / 2;
    constexpr int measured = 2 * ticks_a_second;
    if (killable.spawned < entities) {
      return std::nullopt;
    }
    if (++tick_ == settling) {
      killable.waits.clear();
      began_ = {cpu_seconds(), wall_seconds()};
    } else if (tick_ == settling + measured) {
      runs_.at(rate_) = sum_up(killable.waits);
      tick_ = 0;
      if (++rate_ == runs_.size()) {
        return runs_;
      }
    }
    for (int deaths = 0; deaths < death_rates.at(rate_) / ticks_a_second; ++deaths) {
      remove(killable.kill_one());
    }
    return std::nullopt;
  }

 private:
  PacedRun sum_up(std::vector<double>& waits) const {
    const auto share = (cpu_seconds() - began_.first) / (wall_seconds() - began_.second);
    std::ranges::sort(waits);
    const auto late = [&](std::size_t percent) {
      return waits.empty() ? 0 : (waits[waits.size() * percent / 100] - respawn_seconds) * 1e3;
    };
    return {share, late(50), late(99)};
  }

  Result runs_{};
  std::size_t rate_ = 0;
  int tick_ = 0;
  std::pair<double, double> began_;
};

/// Keeps so many entities dead that the service always has work.
class GreedyHunt {
 public:
  using Result = double;
  static constexpr double respawn_seconds = 0.001;

  static void on_orders(KillableWorld& killable, const auto& remove) {
    while (killable.spawned >= entities && killable.missing() < 5000) {
      remove(killable.kill_one());
    }
  }

  std::optional<Result> on_tick(KillableWorld& killable, const auto& /*remove*/) {
    if (killable.spawned < entities + 100'000) {
      began_ = {killable.spawned, wall_seconds()};
    }
    const auto seconds = wall_seconds() - began_.second;
    return seconds < 2
               ? std::nullopt
               : std::optional{static_cast<double>(killable.spawned - began_.first) / seconds};
  }

 private:
  std::pair<std::uint64_t, double> began_;
};

/// The world as an actor on the same thread pool.
template <class Hunt>
class Game final : public ActorState {
 public:
  static constexpr const char* name = "game";

  Game(Self self, std::promise<typename Hunt::Result>* result)
      : ActorState{std::move(self)}, result_{result} {}

  caf::behavior make_behavior() override {
    const auto remove = [this](EntityId entity) { link_.remove_entity(entity); };
    return {[this, remove](const Orders& orders) {
              link_.carry_out(orders);
              hunt_.on_orders(killable_, remove);
              report();
            },
            [this, remove](Tick tick) {
              if (const auto result = hunt_.on_tick(killable_, remove)) {
                result_->set_value(*result);
                self_.quit();
              }
              report();
              self_.send_to_self_after(game_tick, tick);
            },
            [this](const AttachRequest& request) {
              if (!std::exchange(registry_, self_.sender())) {
                self_.send_to_self_after(game_tick, Tick{});
              }
              self_.send(registry_, *link_.attach(request));
            }};
  }

 private:
  void report() {
    if (auto report = link_.take_report()) {
      self_.send(registry_, std::move(*report));
    }
  }

  std::promise<typename Hunt::Result>* result_;
  Hunt hunt_;
  KillableWorld killable_;
  WorldLink link_{killable_};
  caf::actor registry_;
};

template <class Hunt>
typename Hunt::Result play_on_the_pool(std::size_t threads, double timer_slack_seconds) {
  caf::actor_system_config config;
  configure(config);
  set_threads(config, threads);
  caf::actor_system system{config};
  std::promise<typename Hunt::Result> result;
  const auto game = spawn<Game<Hunt>>(system, std::make_shared<const Environment>(), &result);
  auto options = plain_world(entities, Hunt::respawn_seconds);
  options.timer_slack_seconds = timer_slack_seconds;
  const Child registry{start(system, std::move(options), game).value()};
  return result.get_future().get();
}

}  // namespace

PacedRuns run_thread_pool(double timer_slack_seconds) {
  return play_on_the_pool<PacedHunt>(2, timer_slack_seconds);
}

double run_flat_out(std::size_t threads) { return play_on_the_pool<GreedyHunt>(threads, 0); }

PacedRuns run_polling_loop() {
  KillableWorld killable;
  PollingLoop loop{plain_world(entities, PacedHunt::respawn_seconds), killable};
  PacedHunt hunt;
  while (true) {
    const auto time = now();
    loop.poll(time);
    if (const auto runs = hunt.on_tick(killable, [&](EntityId dead) { loop.remove(dead, time); })) {
      return *runs;
    }
    std::this_thread::sleep_for(game_tick);
  }
}

}  // namespace populace::bench
