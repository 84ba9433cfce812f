#include <stdexcept>
#include <string>

#include "tests/c/game.hpp"

namespace populace {
namespace {

std::string described(const populace_order& order) {
  std::string audience = order.audience != nullptr ? "for" : "for all";
  for (const auto* player = order.audience; player != nullptr && *player != nullptr; ++player) {
    audience.append(" ").append(*player);
  }
  return fmt::format(
      "{} {} {} {} {} {} {} {};", order.spawner, order.name, order.zone, order.instance, order.kind,
      order.appearance != nullptr ? order.appearance : "plain", order.power, audience);
}

TEST(CCallbacks, AnOrderHasAllThatTheGameNeeds) {
  CGame game{R"({"populations": [{"name": "Geist", "zone": "Höhle", "kind": "ghost", "count": 1,
                                  "appearance": {"glow": [1, "ü"]}, "instance_template": true,
                                  "when": {"player_flags": ["cursed"]}}],
                 "bosses": [{"name": "wyrm", "kind": "dragon", "first_days": 0,
                             "lairs": [{"name": "pit", "zone": "mine", "x": 1, "z": 2}]}]})"};
  std::string orders;
  game.on_spawn = [&](const populace_order& order, populace_pose& /*pose*/) {
    EXPECT_EQ(order.size, sizeof order);
    orders += described(order);
    return true;
  };
  game.begin();
  game.command(R"({"do": "activate_instance", "zone": "Höhle", "instance": 7})");
  game.command(R"({"do": "set_flag", "flag": "cursed", "player": "ann"})");
  const populace_pose pose{};
  populace_move_player(game.service, "ann", "Höhle", 7, &pose);
  game.poll(1);
  EXPECT_EQ(orders, R"(2 wyrm mine 0 dragon plain 1 for all;)"
                    R"(1 Geist Höhle 7 ghost {"glow":[1,"ü"]} 0 for ann;)");

  populace_remove_player(game.service, "ann");
  game.poll(2);
  EXPECT_EQ(game.entities.size(), 1U);
}

TEST(CCallbacks, PlaceAndSpawnMayRefuseAndMove) {
  CGame game{R"({"populations": [{"name": "a", "zone": "z", "kind": "k", "count": 1}]})"};
  int candidates = 0;
  game.on_place = [&](const populace_candidate& candidate, populace_pose& pose) {
    EXPECT_EQ(fmt::format("{} {} {} {} {}", candidate.spawner, candidate.job, candidate.zone,
                          candidate.instance, candidate.kind),
              "1 0 z 0 k");
    pose = {.x = 1, .z = 2, .y = 3, .facing = 4};
    return ++candidates > 1;
  };
  game.on_spawn = [&](const populace_order& /*order*/, populace_pose& pose) {
    pose.y += 10;
    return candidates > 2;
  };
  game.begin();
  game.poll(60'000);
  ASSERT_EQ(game.events.size(), 3U);
  EXPECT_EQ(game.events[0]["event"], "placement_refused");
  EXPECT_EQ(game.events[1]["event"], "placement_refused");
  const auto& at = game.events[2];
  EXPECT_EQ(nlohmann::json::array({at["x"], at["z"], at["y"], at["facing"]}).dump(), "[1,2,13,4]");
}

TEST(CCallbacks, OnlyTheChosenEventsArriveWithTheirMainFieldsApart) {
  CGame game;
  game.last_id = UINT64_MAX - 3;
  game.config.events = "removed, flag_changed";
  std::string heard;
  game.on_event = [&](const populace_event& event) {
    heard += fmt::format("{} {} {} {} {};", event.seq, event.type, event.spawner, event.name,
                         event.entity);
  };
  game.begin();
  populace_remove_entity(game.service, UINT64_MAX, false, "ann");
  game.command(R"({"do": "set_flag", "flag": "war"})");
  EXPECT_TRUE(contains(heard, " removed 1 wolves 18446744073709551615;"));
  EXPECT_TRUE(contains(heard, " flag_changed 0  0;"));
  ASSERT_EQ(game.events.size(), 2U);
  const auto& removed = game.events[game.events[0]["event"] == "removed" ? 0 : 1];
  EXPECT_TRUE(contains(heard, removed["seq"].dump() + " removed"));
  EXPECT_EQ(removed["by"], "ann");
  EXPECT_EQ(removed["defeated"], false);
}

TEST(CCallbacks, AHandlersCommandSpoilsNeitherItsEventNorTheOuterAnswer) {
  CGame game{"{}"};
  game.on_event = [&](const populace_event& event) {
    if (std::string_view{event.name} == "first") {
      const std::string before = event.json;
      EXPECT_EQ(game.command(R"({"do": "add_spawner", "definition": {"count": 2}})"), "2");
      EXPECT_EQ(event.json, before);
    }
  };
  game.begin();
  EXPECT_EQ(game.command(R"({"do": "add_spawner", "definition": {"name": "first", "count": 1}})"),
            "1");
  EXPECT_EQ(game.entities.size(), 3U);
}

TEST(CCallbacks, PlaceMayNotCallTheServiceAndNoCallbackMayDestroyIt) {
  CGame game;
  game.on_place = [&](const populace_candidate& /*candidate*/, populace_pose& /*pose*/) {
    EXPECT_TRUE(game.refused(populace_sync(game.service), "must not call the service"));
    EXPECT_TRUE(game.refused(populace_destroy(game.service), "must not destroy"));
    return true;
  };
  game.on_spawn = [&](const populace_order& /*order*/, populace_pose& /*pose*/) {
    EXPECT_EQ(game.command(R"({"do": "get_flags"})"), "[]");
    EXPECT_TRUE(game.refused(populace_destroy(game.service), "must not destroy"));
    return true;
  };
  game.begin();
  EXPECT_EQ(game.entities.size(), 3U);
}

TEST(CCallbacks, AnExceptionBecomesAStatusAndTheServiceGoesOn) {
  CGame game;
  game.on_spawn = [](const populace_order& /*order*/, populace_pose& /*pose*/) -> bool {
    throw std::runtime_error{"no model"};
  };
  ASSERT_EQ(game.create(), POPULACE_OK);
  EXPECT_TRUE(game.refused(populace_poll(game.service, 0), "no model", POPULACE_INTERNAL));
  game.on_spawn = {};
  game.poll(60'000);
  EXPECT_EQ(game.entities.size(), 3U);
}

// Bindings rely on it: LuaJIT compiles such calls, and a collector may make the last one.
TEST(CCallbacks, ReportsAndDestroyRunNone) {
  CGame game;
  ASSERT_EQ(game.create(), POPULACE_OK);
  int called = 0;
  game.on_place = [&](const populace_candidate&, populace_pose&) { return ++called > 0; };
  const populace_pose pose{};
  for (std::uint64_t entity = 1; entity <= 2000; ++entity) {
    populace_update_entity(game.service, entity, &pose, nullptr);
    populace_remove_entity(game.service, entity, true, nullptr);
    populace_move_player(game.service, "ann", nullptr, 0, &pose);
    populace_remove_player(game.service, "ann");
  }
  EXPECT_EQ(populace_destroy(std::exchange(game.service, nullptr)), POPULACE_OK);
  EXPECT_EQ(called, 0);
  EXPECT_EQ(game.last_id, 0U);
  EXPECT_EQ(game.events.size(), 0U);
}

}  // namespace
}  // namespace populace
