#include "actors/runtime/manual_scheduler.hpp"

#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/detail/test_actor_clock.hpp>
#include <caf/event_based_actor.hpp>
#include <caf/execution_unit.hpp>
#include <caf/scheduler/abstract_coordinator.hpp>
#include <deque>

namespace populace {

class ManualCoordinator final : public caf::scheduler::abstract_coordinator,
                                public caf::execution_unit {
 public:
  explicit ManualCoordinator(caf::actor_system& system)
      : abstract_coordinator{system}, execution_unit{&system} {}

  void enqueue(caf::resumable* job) override { jobs_.push_back(job); }
  void exec_later(caf::resumable* job) override { jobs_.push_back(job); }
  caf::actor_clock& clock() noexcept override { return clock_; }
  bool detaches_utility_actors() const override { return false; }
  void start() override {}

  void stop() override {
    while (run_one()) {
    }
    clock_.cancel_all();
  }

  [[nodiscard]] caf::local_actor* next_actor() const {
    return jobs_.empty() ? nullptr : dynamic_cast<caf::local_actor*>(jobs_.front());
  }

  bool run_one() {
    if (jobs_.empty()) {
      return false;
    }
    auto* job = jobs_.front();
    jobs_.pop_front();
    // Nobody waits for this thread, so an actor may empty its mailbox, which makes large batches.
    if (job->resume(this, std::numeric_limits<std::size_t>::max()) ==
        caf::resumable::resume_later) {
      jobs_.push_back(job);
    } else {
      intrusive_ptr_release(job);
    }
    return true;
  }

 private:
  std::deque<caf::resumable*> jobs_;
  caf::detail::test_actor_clock clock_;  ///< stands still: populace's time is the `Timekeeper`'s
};

struct ManualSystem::Parts {
  Parts() : system{configured()} { system.await_actors_before_shutdown(false); }

  caf::actor_system_config& configured() {
    config.module_factories.emplace_back(
        [this](caf::actor_system& owner) { return coordinator = new ManualCoordinator{owner}; });
    return config;
  }

  caf::actor_system_config config;
  ManualCoordinator* coordinator = nullptr;  ///< owned by `system`
  caf::actor_system system;
};

ManualSystem::ManualSystem() : parts_{std::make_unique<Parts>()} {}
ManualSystem::~ManualSystem() { run(); }

caf::actor_system& ManualSystem::system() { return parts_->system; }

void ManualSystem::run() {
  while (run_one()) {
  }
}

bool ManualSystem::run_one() { return parts_->coordinator->run_one(); }

caf::local_actor* ManualSystem::next_actor() const { return parts_->coordinator->next_actor(); }

}  // namespace populace
