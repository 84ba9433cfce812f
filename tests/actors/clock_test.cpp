#include "actors/clock.hpp"

#include "tests/actors/support/actor_test.hpp"

namespace populace::test {
namespace {

class ClockActor : public ActorTest {
 protected:
  std::string start(bool heartbeat = false) {
    clock_ = Child{spawn_clock(
        system(), environment(),
        {.registry = *registry_, .ticker = *ticker_, .row = row, .heartbeat = heartbeat})};
    run();
    return read_step();
  }

  std::string tell(decltype(ToClock::command) command) {
    send(registry_, *clock_, ToClock{.request = awaited, .command = std::move(command)});
    return read_step();
  }

  std::string wake_at(double seconds) {
    time().advance_to(at(seconds));
    send(ticker_, *clock_, Wake{});
    return read_step();
  }

  ClockRow row{.clock = first_clock, .announced = first_clock.game_anchor};
  std::optional<Time> alarm;

 private:
  std::string read_step() {
    for (const auto& request : ticker_.take_all<WakeAt>()) {
      alarm = request.time;
    }
    const auto step = registry_.take<ClockStep>();
    row = step.row;
    return joined({in_words(step.events), in_words(step.answer)});
  }

  Probe registry_{system()};
  Probe ticker_{system()};
  Child clock_;
};

TEST_F(ClockActor, WakesForEachPhaseAndDayTurnAndNothingElse) {
  EXPECT_EQ(start(), "");
  const std::vector<std::pair<double, std::string>> day{{360, "phase_changed afternoon"},
                                                        {720, "phase_changed evening"},
                                                        {960, "phase_changed night"},
                                                        {1080, "day_started 2"},
                                                        {1440, "phase_changed morning"}};
  for (const auto& [seconds, event] : day) {
    EXPECT_EQ(alarm, at(seconds));
    EXPECT_EQ(wake_at(seconds), event);
  }
}

TEST_F(ClockActor, SkipsNoPhaseWhenItIsWokenLate) {
  start();
  EXPECT_EQ(wake_at(1000), "phase_changed afternoon, phase_changed evening, phase_changed night");
}

TEST_F(ClockActor, TellsTheTime) {
  start();
  time().advance_to(at(90));
  EXPECT_EQ(tell(GetClock{}), R"(answer {"day":1,"week":1,"weekday":"monday","time":"07:30",)"
                              R"("phase":"morning","speed":1})");
}

TEST_F(ClockActor, InAJumpAnnouncesEveryDayButOnlyThePhaseInWhichItLands) {
  start();
  EXPECT_EQ(tell(SkipTime{.game_hours = 61}),
            "day_started 2, day_started 3, phase_changed evening, answer null");
  EXPECT_EQ(alarm, at(180));
}

TEST_F(ClockActor, SetsTheTimeOnlyForwardAndNotAtAllIfItIsThatTime) {
  start();
  EXPECT_EQ(tell(SetTime{.time = "06:00"}), "answer null");
  EXPECT_EQ(row.clock, first_clock);
  EXPECT_EQ(tell(SetTime{.time = "05:00"}), "day_started 2, phase_changed night, answer null");
}

TEST_F(ClockActor, MovesItsAlarmWithTheSpeedAndHasNoneWhilePaused) {
  start();
  time().advance_to(at(60));
  tell(SetSpeed{.speed = 0});
  EXPECT_EQ(alarm, std::nullopt);
  time().advance_to(at(1000));
  EXPECT_EQ(tell(SetSpeed{.speed = 10}), "answer null");
  EXPECT_EQ(alarm, at(1030));
}

TEST_F(ClockActor, TakesDowntimeAsOneJumpAndAnnouncesNothingTwice) {
  time().advance_to(at(1440 + 730));
  EXPECT_EQ(start(), "day_started 2, phase_changed evening");
  EXPECT_EQ(start(), "");
}

TEST_F(ClockActor, WithAHeartbeatStepsEverySecond) {
  start(true);
  EXPECT_EQ(alarm, at(1));
  EXPECT_EQ(wake_at(1), "");
  EXPECT_EQ(alarm, at(2));
}

}  // namespace
}  // namespace populace::test
