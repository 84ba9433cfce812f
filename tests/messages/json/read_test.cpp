#include <array>
#include <gtest/gtest.h>
#include <limits>
#include <nlohmann/json.hpp>
#include <populace/json.hpp>

#include "messages/json/commands.hpp"
#include "tests/support/contains.hpp"

namespace populace {
namespace {

template <class T>
T read_as(const std::string& fields) {
  const auto command =
      command_from_json(R"({"do": ")" + std::string{T::tag} + "\", " + fields + "}");
  EXPECT_TRUE(command) << command.error().message;
  return command ? std::get<T>(*command) : T{};
}

SpawnerDefinition read_spawner(const std::string& json) {
  return read_as<AddSpawner>(R"("definition": )" + json).definition;
}

std::string read_error(const std::string& json) {
  const auto command = command_from_json(json);
  return command ? "read" : command.error().message;
}

std::string spawner_error(const std::string& json) {
  return read_error(R"({"do": "add_spawner", "definition": )" + json + "}");
}

TEST(ReadJson, KeysMatchInAnyCaseButPayloadsAreUntouched) {
  const auto spawner =
      read_spawner(R"({"RespawnSeconds": 5, "APPEARANCE": {"a_B": 1, "ab": null}})");
  EXPECT_EQ(spawner.respawn_seconds, 5);
  EXPECT_EQ(spawner.appearance.json().dump(), R"({"a_B":1,"ab":null})");
}

TEST(ReadJson, NullMeansTheDefault) {
  EXPECT_TRUE(read_spawner(R"({"count": null, "when": null, "respawn": null, "kinds": null,
                               "appearance": null})") == SpawnerDefinition{});
}

TEST(ReadJson, AllProblemsComeTogetherWithTheirPaths) {
  EXPECT_EQ(spawner_error(R"({"respawn_secnds": 1, "count": 2.5, "radius": "wide",
                              "kinds": [{"kind": "a"}, {"weight": 2}, null], "when": []})"),
            R"(definition.respawn_secnds: is not a known field; did you mean "respawn_seconds"?
definition.count: must be a whole number, but is 2.5
definition.radius: must be a number, but is the string "wide"
definition.kinds[1].kind: is required
definition.kinds[2]: must be an object, but is null
definition.when: must be an object, but is a list of 0)");
}

TEST(ReadJson, AFieldGivenTwiceIsRefusedInAnySpellingAndInPayloads) {
  EXPECT_EQ(spawner_error(R"({"count": 1, "count": 1, "count": 1})"),
            "definition.count: is given twice");
  EXPECT_EQ(spawner_error(R"({"Count": null, "count": 2})"),
            R"(definition.count: is given twice, as "Count" and "count")");
  EXPECT_EQ(spawner_error(R"({"appearance": [{"a": 1, "a": 2}]})"),
            "definition.appearance[0].a: is given twice");
  EXPECT_EQ(read_error(R"({"do": "get_clock", "do": "get_flags"})"), "do: is given twice");
}

TEST(ReadJson, WholeNumbersMayBeWrittenAsRealsAndNeverWrap) {
  using Bounds = std::numeric_limits<std::int64_t>;
  EXPECT_EQ(read_spawner(R"({"count": 2.0})").count, 2);
  EXPECT_EQ(read_spawner(R"({"count": 1e3})").count, 1000);
  EXPECT_EQ(read_spawner(R"({"count": 18446744073709551615})").count, Bounds::max());
  EXPECT_EQ(read_spawner(R"({"count": -1e300})").count, Bounds::min());
  EXPECT_TRUE(contains(spawner_error(R"({"count": true})"), "whole number, but is true"));
}

TEST(ReadJson, IdsAreExactOrRefused) {
  constexpr EntityId top{std::numeric_limits<std::uint64_t>::max()};
  EXPECT_EQ(read_as<ReleaseEntity>(R"("entity": 18446744073709551615)").entity, top);
  EXPECT_EQ(read_as<ReleaseEntity>(R"("entity": "18446744073709551615")").entity, top);
  EXPECT_EQ(read_as<ReleaseEntity>(R"("entity": 1e3)").entity, EntityId{1000});
  for (const std::string bad : {"18446744073709551616", "9007199254740993.0", "-1", "1.5",
                                R"("-1")", R"("")", R"("7 ")", R"("18446744073709551616")"}) {
    EXPECT_TRUE(contains(read_error(R"({"do": "release_entity", "entity": )" + bad + "}"),
                         "entity: must be a whole number from 0 to 18446744073709551615"));
  }
}

TEST(ReadJson, AStringThatRefersToASpawnerIsAName) {
  EXPECT_EQ(read_as<Explain>(R"("spawner": "7")").spawner, SpawnerRef{"7"});
  EXPECT_EQ(read_as<Explain>(R"("spawner": 7)").spawner, SpawnerRef{SpawnerId{7}});
}

TEST(ReadJson, TheJsonTypeChoosesAnAlternative) {
  EXPECT_EQ(read_spawner(R"({"respawn": "NextWindow"})").respawn, Respawn{RespawnAt::next_window});
  EXPECT_EQ(read_spawner(R"({"respawn": {"days": 2}})").respawn, Respawn{RespawnAfter{.days = 2}});
  EXPECT_EQ(spawner_error(R"({"respawn": 5})"),
            R"(definition.respawn: must be "never" or "next_window" or an object, but is 5)");
  EXPECT_TRUE(contains(spawner_error(R"({"proximity": "near"})"), R"(must be "zone")"));
}

TEST(ReadJson, ACornerIsAPairOrAnObject) {
  EXPECT_EQ(read_spawner(R"({"polygon": [[1, 2], {"X": 3, "z": 4}]})").polygon,
            (Polygon{{.x = 1, .z = 2}, {.x = 3, .z = 4}}));
  EXPECT_EQ(spawner_error(R"({"polygon": [[1, 2, 3]]})"),
            "definition.polygon[0]: must be [x, z], but is a list of 3");
}

TEST(ReadJson, AnAlteredTicketIsRefused) {
  for (const std::string bad : {"1-2-3-4", "1-2-3-4-5-6", "1-2-100000000-4-5", "1-2-x-4-5", ""}) {
    EXPECT_TRUE(
        contains(read_error(R"({"do": "remove_entity", "entity": 1, "ticket": ")" + bad + "\"}"),
                 "ticket: must be a ticket"));
  }
}

TEST(ReadJson, ACommandNeedsAKnownDo) {
  EXPECT_EQ(read_error("{}"), "do: is required");
  EXPECT_EQ(read_error(R"({"do": "apply_world", "populations": []})"),
            "bosses: is required\ngarrisons: is required");
  EXPECT_EQ(read_error("[]"), R"(must be an object with "do", but is a list of 0)");
  EXPECT_EQ(read_error(R"({"do": "set_falg"})"),
            R"(do: "set_falg" is not a known command; did you mean "set_flag"?)");
  EXPECT_EQ(read_error(R"({"Do": "GetClock"})"), "read");
}

TEST(ReadJson, TheCallersOwnCommandsAreNearMissesToo) {
  constexpr std::array<std::string_view, 1> own{"kill"};
  Problems problems;
  EXPECT_FALSE(read_command(*parse_json(R"({"do": "kil"})"), FieldPath{}, problems, own));
  EXPECT_TRUE(contains(to_error(problems).message, R"(did you mean "kill"?)"));
}

}  // namespace
}  // namespace populace
