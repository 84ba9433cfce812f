#include "actors/ticker.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace populace {
namespace {

class Ticker final : public ActorState {
 public:
  static constexpr const char* name = "ticker";

  Ticker(Self self, std::monostate /*arguments*/) : ActorState{std::move(self)} {}

  caf::behavior make_behavior() override {
    return {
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
    };
  }

 private:
  [[nodiscard]] Timekeeper& time() const { return *self_.environment()->time; }

  void reschedule(const caf::actor& sleeper, std::optional<Time> when) {
    if (const auto old = deadlines_.find(sleeper.id()); old != deadlines_.end()) {
      queue_.erase({old->second, sleeper.id()});
      deadlines_.erase(old);
    }
    if (when) {
      deadlines_.emplace(sleeper.id(), *when);
      queue_.emplace(std::pair{*when, sleeper.id()}, sleeper);
    }
  }

  void ring() {
    const auto now = self_.now();
    while (!queue_.empty() && queue_.begin()->first.first <= now) {
      const auto due = queue_.extract(queue_.begin());
      deadlines_.erase(due.key().second);
      self_.send(due.mapped(), Wake{});
      if (const auto& timer_fired = self_.environment()->instruments.timer_fired) {
        timer_fired(now - due.key().first);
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
    const auto next = queue_.empty() ? std::nullopt : std::optional{queue_.begin()->first.first};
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

  std::map<std::pair<Time, caf::actor_id>, caf::actor> queue_;
  boost::unordered_flat_map<caf::actor_id, Time> deadlines_;
  std::vector<caf::actor> idlers_;
  std::set<Time> armed_;
};

}  // namespace

caf::actor spawn_ticker(caf::actor_system& system, EnvironmentPtr environment) {
  return spawn<Ticker>(system, std::move(environment), std::monostate{});
}

}  // namespace populace
