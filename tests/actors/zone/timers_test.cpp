#include "tests/actors/support/zone_test.hpp"

namespace populace::test {
namespace {

using ZoneTimers = ZoneTest;

TEST_F(ZoneTimers, FireTogetherAtTheEndOfTheirSlackAndNeverEarly) {
  options.timer_slack_seconds = 2;
  populate({{.name = "a", .respawn_seconds = 10.001},
            {.name = "b", .respawn_seconds = 12},
            {.name = "c", .respawn_seconds = 12.001}});
  tell({kill(101), kill(201), kill(301)});
  EXPECT_EQ(wake_at(12), "spawn a#2, spawn b#2");
  EXPECT_EQ(batches.size(), 1U);
  obey();
  EXPECT_EQ(wake_at(14), "spawn c#2");
}

TEST_F(ZoneTimers, SlackDoesNotSlowTheSpawnBudget) {
  options.timer_slack_seconds = 2;
  options.spawn_budget = 1;
  start();
  EXPECT_EQ(tell({assignment(1, {.definition = {.count = 2}})}), "spawn #1");
  EXPECT_EQ(wake_at(0.05), "spawn #2");
}

TEST_F(ZoneTimers, RepeatTheOrdersThatAreUnansweredAndNoOthers) {
  start();
  tell(
      {assignment(1, {.definition = {.name = "a"}}), assignment(2, {.definition = {.name = "b"}})});
  tell({Notices{.notices = {SpawnConfirmed{.ticket = ticket(101), .entity = EntityId{101}}}}});
  told();
  EXPECT_EQ(wake_at(5), "spawn b#1");
  EXPECT_EQ(told(), std::vector{1});
  EXPECT_EQ(wake_at(10), "spawn b#1");
  obey();
  EXPECT_EQ(alarm, std::nullopt);
}

TEST_F(ZoneTimers, RepeatOnlyWhatWasDueWhenAProbeLeftAndIsUnansweredWhenItIsBack) {
  returns_probes = false;
  start();
  tell({assignment(1, {.definition = {.name = "a", .count = 2}})});
  time().advance_to(at(1));
  tell({assignment(2, {.definition = {.name = "b"}})});
  EXPECT_EQ(wake_at(5), "");
  EXPECT_EQ(batches.at(0).repeat_probe, at(5));
  EXPECT_EQ(wake_at(10), "");
  EXPECT_EQ(tell({Notices{.notices = {SpawnConfirmed{ticket(101), EntityId{101}}}}}),
            "spawned 101");
  EXPECT_EQ(tell({RepeatProbe{.sent = at(5)}}), "spawn a#2");
  EXPECT_EQ(tell({RepeatProbe{.sent = at(10)}}), "spawn b#1");
  EXPECT_EQ(alarm, at(15));
}

}  // namespace
}  // namespace populace::test
