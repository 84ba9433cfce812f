#include "messages/json/write.hpp"

#include <bit>
#include <cmath>
#include <gtest/gtest.h>
#include <populace/json.hpp>
#include <random>

#include "messages/json/read.hpp"
#include "tests/messages/samples.hpp"
#include "tests/support/contains.hpp"

namespace populace {
namespace {

TEST(WriteJson, AnEventBeginsWithItsTimeAndNameAndOmitsWhatDoesNotApply) {
  Spawned spawned;
  spawned.t = Time{Duration{14'500}};
  spawned.spawner = SpawnerId{2};
  spawned.entity = EntityId{18'446'744'073'709'551'615U};
  spawned.x = 100'000;
  spawned.z = 0.1;
  spawned.side = "red";
  EXPECT_EQ(to_json_line(Event{spawned}),
            R"({"t":14.5,"event":"spawned","seq":0,"spawner":2,"name":"","zone":"","instance":0,)"
            R"("entity":18446744073709551615,"kind":"","x":100000,"z":0.1,"y":0,"facing":0,)"
            R"("restored":false,"side":"red"})");
}

TEST(WriteJson, EveryEventIsOneLineOfJsonWithAllItsFields) {
  for (const auto& event : samples_of_each<Event>()) {
    const auto line = to_json_line(event);
    const auto fields = std::visit([]<class T>(const T&) { return field_names<T>.size(); }, event);
    EXPECT_EQ(line.find('\n'), std::string::npos);
    EXPECT_EQ(parse_json(line).value().size(), fields + 1) << line;
  }
}

TEST(WriteJson, EveryCommandReadsBackEqual) {
  for (const auto& command : samples_of_each<Command>()) {
    const auto line = to_json_line(command);
    const auto back = command_from_json(line);
    ASSERT_TRUE(back) << back.error().message;
    EXPECT_TRUE(*back == command) << line;
  }
}

TEST(WriteJson, InvalidUtf8IsReplacedAndNeverThrows) {
  const auto line = to_json_line(
      Command{AddSpawner{.definition = {.name = "caf\xE9", .appearance = nlohmann::json("\xFF")}}});
  EXPECT_TRUE(contains(line, "\"name\":\"caf\uFFFD\""));
  EXPECT_TRUE(contains(line, "\"appearance\":\"\uFFFD\""));
}

TEST(WriteJson, AnOutcomeIsItsResultOrItsError) {
  EXPECT_EQ(to_json_line(Outcome{}), "null");
  EXPECT_EQ(to_json_line(Outcome{std::optional<SpawnerId>{}}), "null");
  EXPECT_EQ(to_json_line(Outcome{std::vector{JobId{1}, JobId{2}}}), "[1,2]");
  EXPECT_EQ(to_json_line(Outcome{Error{.code = ErrorCode::not_found, .message = "no \"s\""}}),
            R"({"code":"not_found","message":"no \"s\""})");
  EXPECT_TRUE(contains(to_json_line(Outcome{BossStatus{}}), R"("entity":null)"));
}

TEST(WriteJson, AHistoryIsTheListOfItsEventsAsTheyAreWrittenAlone) {
  const std::vector<Event> events{Spawned{}, sample<Removed>()};
  EXPECT_EQ(to_json_line(Outcome{EventBatch{.events = events}}),
            "[" + to_json_line(events[0]) + "," + to_json_line(events[1]) + "]");
  EXPECT_EQ(to_json_line(Outcome{EventBatch{}}), "[]");
}

TEST(WriteJson, AScheduleThatNeverChangesSaysNull) {
  EXPECT_EQ(to_json_line(Outcome{std::vector{ScheduleStatus{.flag = "f"}}}),
            R"([{"flag":"f","value":false,"next_change":null}])");
}

TEST(WriteJson, AFlagsEventHasOnlyItsOwnScope) {
  FlagChanged change;
  change.flag = "f";
  change.value = false;
  EXPECT_TRUE(to_json_line(Event{change}).ends_with(R"("seq":0,"flag":"f","value":false})"));
  change.zone = "";
  change.instance = InstanceId{};
  EXPECT_TRUE(to_json_line(Event{change}).ends_with(R"(false,"zone":"","instance":0})"));
}

TEST(WriteJson, WithTagIsTagBothWays) {
  EXPECT_TRUE(contains(to_json_line(Command{SpawnNow{.with_tag = "ore"}}), R"("tag":"ore")"));
  EXPECT_FALSE(command_from_json(R"({"do": "spawn_now", "with_tag": "ore"})"));
}

TEST(WriteJson, ASpawnersDefinitionIsAnsweredAsAddSpawnerTakesIt) {
  for (const auto& definition : {SpawnerDefinition{}, sample<SpawnerDefinition>()}) {
    const auto answer = parse_json(to_json_line(Outcome{SpawnerDetails{.definition = definition}}));
    const auto back = command_from_json(R"({"do": "add_spawner", "definition": )" +
                                        answer.value().at("definition").dump() + "}");
    ASSERT_TRUE(back) << back.error().message;
    EXPECT_TRUE(std::get<AddSpawner>(*back).definition == definition);
  }
}

TEST(WriteJson, DefaultsCanBeLeftOutButRequiredFieldsStay) {
  EXPECT_EQ(json_text(WeightedKind{.max = 0}, Omit::defaults), R"({"kind": "", "max": 0})");
}

TEST(WriteJson, DoublesAndTimesReadBackEqual) {
  std::mt19937_64 random{1};
  Problems problems;
  for (int round = 0; round < 3000; ++round) {
    const auto bits = random();
    const double real =
        round % 2 == 0 ? std::bit_cast<double>(bits)
                       : std::ldexp(static_cast<double>(bits), -static_cast<int>(random() % 90));
    const Time time{Duration{static_cast<std::int64_t>(bits % 4'000'000'000'000)}};
    double real_back = 0;
    Time time_back;
    if (std::isfinite(real)) {
      read_json(parse_json(json_text(real)).value(), real_back, FieldPath{}, problems);
      ASSERT_EQ(real_back, real);
    }
    read_json(parse_json(json_text(time)).value(), time_back, FieldPath{}, problems);
    ASSERT_TRUE(time_back == time) << json_text(time);
  }
  EXPECT_TRUE(problems.empty());
  EXPECT_EQ(json_text(Time{Duration{1'700'000'000'000}}), "1700000000");
}

}  // namespace
}  // namespace populace
