#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class Waves : public RuleTest {
 protected:
  Waves() { start(raid, EncounterRole{.waves = {{}, {.delay_seconds = 20}}}); }

  void end_set(std::uint64_t serial, bool cleared) {
    surroundings.wave_end = {.serial = serial, .cleared = cleared, .time = now};
    step([&] { spawner->observe(surroundings.wave_end); });
  }

  [[nodiscard]] WaveRequest last_request() const {
    return std::get<WaveRequest>(dispatches.back());
  }

  const SpawnerDefinition raid{
      .count = 0, .when = {.times = {"06:00-07:00"}}, .cleared_flag = "safe"};
};

TEST_F(Waves, FollowEachOtherAfterTheirDelays) {
  EXPECT_EQ(last_request(), (WaveRequest{.id = {.serial = 1}, .wave = 1}));
  run_until(5);
  end_set(1, true);
  EXPECT_TRUE(explains("Wave 2 of 2 starts in 20 s."));
  restart_at(10);
  run_until(30);
  EXPECT_EQ(std::get<WaveStarted>(events.back()).t, at(25));
  end_set(2, true);
  EXPECT_TRUE(std::holds_alternative<EncounterCleared>(events.back()));
  EXPECT_EQ(flag_writes, (Words{"-safe", "+safe"}));
}

TEST_F(Waves, FailAtAClosingAndBeginAgainAtTheNextOpening) {
  run_until(60);
  EXPECT_EQ(std::get<EncounterFailed>(events.back()).wave, 1);
  EXPECT_FALSE(last_request().runs);
  run_until(1440);
  end_set(1, false);  // that of the last run is late
  EXPECT_EQ(last_request(), (WaveRequest{.id = {.serial = 2}, .wave = 1}));
  EXPECT_TRUE(explains("Wave 1 of 2 is running."));
}

TEST_F(Waves, BeginAgainAfterADowntimeOnlyIfItPassedAnOpening) {
  end_set(1, false);
  restart_at(30);
  EXPECT_TRUE(explains("runs again when it next opens"));
  restart_at(1470);
  EXPECT_EQ(last_request(), (WaveRequest{.id = {.serial = 2}, .wave = 1}));
}

TEST_F(Waves, AreClearedIfAnUpdateTakesTheNextOneAway) {
  end_set(1, true);
  redefine(raid, EncounterRole{.waves = {{}}});
  run_until(20);
  EXPECT_EQ(flag_writes, (Words{"-safe", "+safe"}));
}

}  // namespace
}  // namespace populace::test
