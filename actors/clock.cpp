#include "actors/clock.hpp"

#include <algorithm>
#include <populace/limits.hpp>
#include <utility>

#include "actors/protocol/timers.hpp"
#include "messages/earlier.hpp"

namespace populace {
namespace {

class ClockActor final : public ActorState {
 public:
  static constexpr const char* name = "clock";

  ClockActor(Self self, ClockStart start)
      : ActorState{std::move(self)},
        registry_{std::move(start.registry)},
        row_{start.row},
        heartbeat_{start.heartbeat},
        alarm_{std::move(start.ticker)} {}

  caf::behavior make_behavior() override {
    now_ = self_.now();
    announce_jump();
    send_step();
    return {
        [this](Wake) {
          alarm_.rang();
          catch_up();
          send_step();
        },
        [this](const ToClock& asked) {
          catch_up();
          auto outcome = std::visit([this](const auto& one) { return on(one); }, asked.command);
          send_step(Answer{.request = asked.request, .outcome = std::move(outcome)});
        },
    };
  }

 private:
  [[nodiscard]] const Calendar& calendar() const { return self_.settings().calendar; }
  [[nodiscard]] GameTime game_now() const { return row_.clock.at(now_); }

  Outcome on(GetClock /*command*/) { return calendar().reading(game_now(), row_.clock.speed); }
  Outcome on(const SkipTime& skip) { return jump(game_now() + from_game_hours(skip.game_hours)); }

  Outcome on(const SetTime& set) {
    return jump(Calendar::next_time_of_day(game_now(), *parse_time_of_day(set.time)));
  }

  Outcome on(const SetSpeed& set) {
    row_.clock = row_.clock.with_speed(now_, set.speed);
    return {};
  }

  Outcome jump(GameTime landing) {
    if (landing > game_now()) {
      row_.clock = row_.clock.jumped_to(now_, landing);
      announce_jump();
    }
    return {};
  }

  [[nodiscard]] GameTime next_edge() const {
    const auto day_turn = Calendar::day_turn_after(row_.announced);
    return std::min(day_turn, calendar().next_phase_change(row_.announced).value_or(day_turn));
  }

  void catch_up() {
    now_ = self_.now();
    while (next_edge() <= game_now()) {
      announce_up_to(next_edge());
    }
  }

  void announce_jump() { announce_up_to(std::max(game_now(), row_.announced)); }

  /// Announces every day that a jump passes, but only the phase in which it ends.
  void announce_up_to(GameTime time) {
    // After a long downtime, announce no more days than the longest skip would.
    constexpr auto most_days = static_cast<std::int64_t>(limits::skip_game_hours / 24);
    const auto today = Calendar::day(time);
    for (auto day = std::max(Calendar::day(row_.announced), today - most_days); day < today;) {
      raise<DayStarted>().day = ++day;
    }
    if (calendar().phase(time) != calendar().phase(row_.announced)) {
      raise<PhaseChanged>().phase = calendar().phase(time);
    }
    row_.announced = time;
  }

  template <class SomeEvent>
  SomeEvent& raise() {
    auto& event = std::get<SomeEvent>(events_.emplace_back(SomeEvent{}));
    event.t = now_;
    return event;
  }

  void send_step(std::optional<Answer> answer = {}) {
    self_.send(
        registry_,
        ClockStep{.row = row_, .events = std::exchange(events_, {}), .answer = std::move(answer)});
    const auto interval = to_delay(self_.settings().options.flush_seconds);
    const auto next_beat = now_ - now_.time_since_epoch() % interval + interval;
    alarm_.set(self_, earlier(row_.clock.when(next_edge()),
                              heartbeat_ ? std::optional{next_beat} : std::nullopt));
  }

  caf::actor registry_;
  ClockRow row_;
  bool heartbeat_;
  Alarm alarm_;
  Time now_;
  std::vector<Event> events_;
};

}  // namespace

caf::actor spawn_clock(caf::actor_system& system, EnvironmentPtr environment, ClockStart start) {
  return spawn<ClockActor>(system, std::move(environment), std::move(start));
}

}  // namespace populace
