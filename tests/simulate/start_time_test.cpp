#include "src/simulate/start_time.hpp"

#include <gtest/gtest.h>

#include "tests/simulate/played_file.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

TEST(StartTime, IsReadAsRfc3339) {
  const Time noon{std::chrono::seconds{1'823'774'400}};
  EXPECT_EQ(parse_start_time("2027-10-17T12:00:00Z").value(), noon);
  EXPECT_EQ(parse_start_time("2027-10-17T14:00:00.25+02:00").value(), noon + Duration{250});
  EXPECT_GT(parse_start_time("now").value(), parse_start_time("2020-01-01T00:00:00Z").value());
  for (const auto* text : {"", "soon", "2027-10-17", "2027-10-17T12:00:00", "2027-02-30T00:00:00Z",
                           "1969-12-31T23:59:59Z", "99999999999-01-01T00:00:00Z"}) {
    const auto start = parse_start_time(text);
    ASSERT_FALSE(start) << text;
    EXPECT_TRUE(contains(start.error().message, text));
  }
}

TEST(StartTime, MovesNoTimeThatARunGives) {
  ScratchFolder folder;
  const auto world = folder.write("world.json", R"({
    "populations": [{"name": "s", "history": 9, "respawn_seconds": 20}],
    "garrisons": [{"name": "g", "amount": 2, "kinds": [{"kind": "guard"}]}]})");
  const auto scenario = folder.write("scenario.json", R"([
    {"at": 5, "do": "enqueue_generation", "garrison": "g"},
    {"at": 10, "do": "restart", "what": "service", "down_seconds": 10},
    {"at": 12, "do": "kill", "spawner": "s"},
    {"at": 40, "do": "restart", "what": "both", "down_seconds": 5},
    {"at": 50, "do": "get_job", "job": 1},
    {"at": 50, "do": "get_history", "spawner": "s"}])");
  const test::PlayedFile from_0{world, scenario};
  const test::PlayedFile dated{
      world, scenario, {}, parse_start_time("2400-02-29T12:00:00Z").value()};
  EXPECT_EQ(dated.spawn_times("s"), "[0,32,45]");
  EXPECT_EQ(dated.field("result", R"({"do": "get_job"})")[0]["finished_at"], 5);
  EXPECT_EQ(dated.field("result", R"({"do": "get_history"})")[0][0]["t"], 0);
  EXPECT_EQ(dated.field("t", "{}"), from_0.field("t", "{}"));
  EXPECT_EQ(dated.field("result", "{}"), from_0.field("result", "{}"));
}

TEST(StartTime, SetsTheRealCalendarThroughACrash) {
  ScratchFolder folder;
  const test::PlayedFile run{
      folder.write("world.json", R"({"schedules": [{"flag": "f", "dates": ["10-18"]}]})"),
      folder.write("scenario.json", R"([{"at": "1h", "do": "restart", "what": "both"},
                                        {"at": "2h", "do": "get_schedules"}])"),
      std::chrono::days{2}, parse_start_time("2027-10-17T12:00:00Z").value()};
  EXPECT_EQ(run.field("t", R"({"event": "flag_changed"})").dump(), "[43200,129600]");
  EXPECT_EQ(run.field("result", R"({"do": "get_schedules"})")[0][0]["next_change"],
            "2027-10-18T00:00:00Z");
}

}  // namespace
}  // namespace populace
