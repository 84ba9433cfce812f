#include "actors/ticker.hpp"

#include "tests/actors/support/actor_test.hpp"

namespace populace::test {
namespace {

class TickerActor : public ActorTest {
 protected:
  TickerActor() {
    instruments.timer_fired = [this](Duration late) { lateness.push_back(late); };
    ticker = Child{spawn_ticker(system(), environment())};
  }

  void tick_at(double seconds, Tick tick = {}) {
    time().advance_to(at(seconds));
    send_anonymously(*ticker, tick);
    run();
  }

  std::vector<Duration> lateness;
  Probe first{system()};
  Probe second{system()};
  Child ticker;
};

TEST_F(TickerActor, WakesEachSleeperOnceAndNeverEarly) {
  send(first, *ticker, WakeAt{at(10)});
  send(second, *ticker, WakeAt{at(20)});
  EXPECT_EQ(time().next_deadline(), at(10));
  tick_at(9.999);
  EXPECT_TRUE(first.idle());
  tick_at(10);
  first.take<Wake>();
  EXPECT_TRUE(second.idle());
  EXPECT_EQ(time().next_deadline(), at(20));
  tick_at(21);
  second.take<Wake>();
  EXPECT_EQ(time().next_deadline(), std::nullopt);
  EXPECT_EQ(lateness, (std::vector{Duration{0}, Duration{1000}}));
}

TEST_F(TickerActor, KeepsOnlyTheLastRequestOfASleeper) {
  send(first, *ticker, WakeAt{at(10)});
  send(first, *ticker, WakeAt{at(20)});
  send(second, *ticker, WakeAt{at(10)});
  send(second, *ticker, WakeAt{});
  tick_at(19);
  EXPECT_TRUE(first.idle());
  tick_at(20);
  first.take<Wake>();
}

TEST_F(TickerActor, WakesAtOnceForATimeThatHasCome) {
  send(first, *ticker, WakeAt{at(0)});
  first.take<Wake>();
}

TEST_F(TickerActor, LeavesBackgroundWorkForAnIdleTick) {
  send(first, *ticker, WakeWhenIdle{});
  tick_at(1);
  EXPECT_TRUE(first.idle());
  EXPECT_TRUE(time().has_background_work());
  tick_at(1, {.idle = true});
  first.take<Wake>();
  EXPECT_FALSE(time().has_background_work());
}

}  // namespace
}  // namespace populace::test
