#include "actors/ticker.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <set>
#include <utility>
#include <vector>

#include "src/rules/bookkeeping/wake_queue.hpp"

namespace populace {
namespace {

class Ticker final : public ActorState {
 public:
  static constexpr const char* name = "ticker";

  Ticker(Self self, std::monostate /*arguments*/) : ActorState{std::move(self)} {}

  caf::behavior make_behavior() override {
    return frequent(
        [this](const WakeAt& request) {
          reschedule(self_.sender(), request.time);
          ring();
        },
        [this](Tick tick) {
          ring();
          if (tick.idle) {
            wake_idlers();
          }
        },
        [this](WakeWhenIdle) {
          idlers_.push_back(self_.sender());
          if (time().is_virtual()) {
            ring();
          } else {
            wake_idlers();  // on a thread pool, going to the back of the queue is enough
          }
        },
        [this](WakeWhenSettled) {
          settlers_.push_back(self_.sender());
          time().is_virtual() ? time().expect_settled()
                              : self_.send_to_self_after(Duration{10}, Settled{});
        },
        [this](Settled settled) {
          for (const auto& settler : std::exchange(settlers_, {})) {
            self_.send(settler, settled);
          }
        });
  }

 private:
  [[nodiscard]] Timekeeper& time() const { return *self_.environment()->time; }

  void reschedule(const caf::actor& sleeper, std::optional<Time> when) {
    wakes_.set(sleeper.id(), when);
    if (when) {
      sleepers_.try_emplace(sleeper.id(), sleeper);
    } else {
      sleepers_.erase(sleeper.id());
    }
  }

  void ring() {
    const auto now = self_.now();
    for (auto due = wakes_.next(); due && *due <= now; due = wakes_.next()) {
      const auto sleeper = sleepers_.find(*wakes_.take_due(now));
      self_.send(sleeper->second, Wake{});
      sleepers_.erase(sleeper);
      if (const auto& timer_fired = self_.environment()->instruments.timer_fired) {
        timer_fired(now - *due);
      }
    }
    arm(now);
  }

  void wake_idlers() {
    for (const auto& idler : std::exchange(idlers_, {})) {
      self_.send(idler, Wake{});
    }
    arm(self_.now());
  }

  void arm(Time now) {
    const auto next = wakes_.next();
    if (time().is_virtual()) {
      time().post(next, !idlers_.empty());
      return;
    }
    // CAF's timers cannot be cancelled, so one is set only ahead of all that are running.
    armed_.erase(armed_.begin(), armed_.upper_bound(now));
    if (next && (armed_.empty() || *next < *armed_.begin())) {
      const auto delay = std::min<Duration>(*next - now, std::chrono::hours{1});
      armed_.insert(now + delay);
      self_.send_to_self_after(delay, Tick{});
    }
  }

  WakeQueue<caf::actor_id> wakes_;
  boost::unordered_flat_map<caf::actor_id, caf::actor> sleepers_;
  std::vector<caf::actor> settlers_;
  std::vector<caf::actor> idlers_;
  std::set<Time> armed_;
};

}  // namespace

caf::actor spawn_ticker(caf::actor_system& system, EnvironmentPtr environment) {
  return spawn<Ticker>(system, std::move(environment), std::monostate{});
}

}  // namespace populace
