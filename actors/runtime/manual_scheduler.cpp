#include "actors/runtime/manual_scheduler.hpp"

#include <caf/actor_system_config.hpp>
#include <deque>

#include "actors/runtime/actor.hpp"
#include "actors/runtime/thread_logger.hpp"

#if CAF_MAJOR_VERSION == 0
#include <caf/detail/test_actor_clock.hpp>
#else
#include <caf/actor_clock.hpp>
#include <caf/detail/actor_system_access.hpp>
#endif

namespace populace {

class RunQueue {
 public:
  void add(caf::resumable* job) { jobs_.push_back(job); }

  [[nodiscard]] caf::local_actor* next_actor() const {
    return jobs_.empty() ? nullptr : dynamic_cast<caf::local_actor*>(jobs_.front());
  }

  bool run_one(caf_versions::Runner* runner) {
    if (jobs_.empty()) {
      return false;
    }
    auto* job = jobs_.front();
    jobs_.pop_front();
    // Nobody waits for this thread, so an actor may empty its mailbox, which makes large batches.
    if (job->resume(runner, std::numeric_limits<std::size_t>::max()) ==
        caf::resumable::resume_later) {
      jobs_.push_back(job);
    } else {
      intrusive_ptr_release(job);
    }
    return true;
  }

 private:
  std::deque<caf::resumable*> jobs_;
};

// In both versions CAF's own clock stands still: populace's time is the `Timekeeper`'s.

#if CAF_MAJOR_VERSION == 0

class ManualScheduler final : public caf::scheduler::abstract_coordinator,
                              public caf::execution_unit,
                              public RunQueue {
 public:
  explicit ManualScheduler(caf::actor_system& system)
      : abstract_coordinator{system}, execution_unit{&system} {}

  static std::unique_ptr<caf::actor_system> make_system(caf::actor_system_config& config,
                                                        ManualScheduler*& made) {
    config.module_factories.emplace_back(
        [&made](caf::actor_system& system) { return made = new ManualScheduler{system}; });
    return std::make_unique<caf::actor_system>(config);
  }

  void enqueue(caf::resumable* job) override { add(job); }
  void exec_later(caf::resumable* job) override { add(job); }
  caf::actor_clock& clock() noexcept override { return clock_; }
  bool detaches_utility_actors() const override { return false; }
  void start() override {}

  void stop() override {
    while (run_one(this)) {
    }
    clock_.cancel_all();
  }

 private:
  caf::detail::test_actor_clock clock_;
};

#else

class StillClock final : public caf::actor_clock {
 public:
  time_point now() const noexcept override { return {}; }
  caf::disposable schedule(time_point /*time*/, caf::action /*action*/) override { return {}; }
};

class ManualScheduler final : public caf::scheduler, public RunQueue {
 public:
  static std::unique_ptr<caf::actor_system> make_system(caf::actor_system_config& config,
                                                        ManualScheduler*& made) {
    configure_caf(config);  // here even a message that stays on its node must be registered
    const auto set_up = [](caf::actor_system& system, caf::actor_system_config&, void* out) {
      auto scheduler = std::make_unique<ManualScheduler>();
      *static_cast<ManualScheduler**>(out) = scheduler.get();
      caf::detail::actor_system_access{system}.scheduler(std::move(scheduler));
      caf::detail::actor_system_access{system}.clock(std::make_unique<StillClock>());
    };
    return std::make_unique<caf::actor_system>(config, +set_up, &made);
  }

  void schedule(caf::resumable* job) override { add(job); }
  void delay(caf::resumable* job) override { add(job); }
  void start() override {}

  void stop() override {
    while (run_one(this)) {
    }
  }
};

#endif

struct ManualSystem::Parts {
  caf::actor_system_config config;
  ManualScheduler* scheduler = nullptr;  ///< owned by `system`
  std::unique_ptr<caf::actor_system> system = ManualScheduler::make_system(config, scheduler);
};

ManualSystem::ManualSystem() : parts_{std::make_unique<Parts>()} {
  system().await_actors_before_shutdown(false);
}

ManualSystem::~ManualSystem() { run(); }

caf::actor_system& ManualSystem::system() { return *parts_->system; }

void ManualSystem::run() {
  while (run_one()) {
  }
  release_thread_logger();
}

bool ManualSystem::run_one() { return parts_->scheduler->run_one(parts_->scheduler); }

caf::local_actor* ManualSystem::next_actor() const { return parts_->scheduler->next_actor(); }

}  // namespace populace
