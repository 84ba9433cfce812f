#include "tests/actors/support/registry_test.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

/// Second 0 is 2024-10-04 00:00 UTC.
class RegistrySchedules : public RegistryTest {
 protected:
  RegistrySchedules() { options.clock.speed = 0; }

  /// The flag is set from second 60 to 120, from 660 to 720, and so on.
  ApplyWorld file{
      .populations = {{.name = "boss", .respawn = RespawnAt::never, .reset_on = "fair"}},
      .schedules = {{{.flag = "fair",
                      .first = "2024-10-04 00:01",
                      .lasts_seconds = 60,
                      .every_seconds = 600}}}};
};

TEST_F(RegistrySchedules, WriteTheirFlagOnlyAtItsEdges) {
  file.populations.clear();
  start(file);
  run_until(60);
  EXPECT_EQ(events(), "flag_changed +fair");
  call(SetFlag{.flag = "fair", .value = false});
  EXPECT_EQ(ask(GetSchedules{}), (GetSchedules::Result{{"fair", true, "2024-10-04T00:02:00Z"}}));
  restart_at(90, file);
  run_until(659);
  EXPECT_EQ(events(), "flag_changed -fair");
  run_until(720);
  EXPECT_EQ(events(), "flag_changed +fair, flag_changed -fair");
}

TEST_F(RegistrySchedules, ResetOnceForTheWindowsThatADowntimeHasPassed) {
  start(file);
  settle();
  kill(101);
  restart_at(1000, file);
  EXPECT_EQ(settle(), "spawn boss#2, spawned 102");
  restart_at(1100, file);
  EXPECT_EQ(settle(), "");
}

TEST_F(RegistrySchedules, ResetNothingForAnEndAlone) {
  start(file);
  settle();
  run_until(60);
  settle();
  restart_at(200, file);
  EXPECT_EQ(settle(), "flag_changed -fair");
}

TEST_F(RegistrySchedules, WriteTheirFlagWhenTheyChangeAndClearItWhenTheLastLeaves) {
  start({.schedules = {{{.flag = "friday", .days = {"fri"}}}}});
  call(ApplyWorld{});
  EXPECT_EQ(events(), "flag_changed +friday");
  call(ApplyWorld{.schedules = {{{.flag = "friday", .days = {"fri"}, .times = {"20:00-22:00"}}}}});
  EXPECT_EQ(events(), "flag_changed -friday");
  call(SetFlag{"friday"});
  call(ApplyWorld{.schedules = std::vector<ScheduleDefinition>{}});
  EXPECT_EQ(events(), "flag_changed +friday, flag_changed -friday");
}

}  // namespace
}  // namespace populace::test
