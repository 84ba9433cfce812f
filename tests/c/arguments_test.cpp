#include <array>
#include <cmath>
#include <cstddef>
#include <filesystem>
#include <string>

#include "tests/c/game.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

// Programs that were built with the first header depend on these. New fields go after them.
TEST(CArguments, NoFieldHasMoved) {
  const auto in_order = [](std::initializer_list<std::size_t> offsets) {
    std::size_t expected = 0;
    return std::ranges::all_of(offsets, [&](auto at) { return at == 8 * expected++; });
  };
  if (sizeof(void*) != 8) {
    GTEST_SKIP() << "the offsets are those of 64-bit systems";
  }
  using P = populace_pose;
  EXPECT_TRUE(
      in_order({offsetof(P, x), offsetof(P, z), offsetof(P, y), offsetof(P, facing), sizeof(P)}));
  using O = populace_order;
  EXPECT_TRUE(in_order({offsetof(O, size), offsetof(O, spawner), offsetof(O, name),
                        offsetof(O, zone), offsetof(O, instance), offsetof(O, kind),
                        offsetof(O, appearance), offsetof(O, state), offsetof(O, audience),
                        offsetof(O, restored), offsetof(O, power)}));
  using C = populace_candidate;
  EXPECT_TRUE(in_order({offsetof(C, size), offsetof(C, spawner), offsetof(C, job),
                        offsetof(C, zone), offsetof(C, instance), offsetof(C, kind)}));
  using E = populace_event;
  EXPECT_TRUE(in_order({offsetof(E, size), offsetof(E, type), offsetof(E, json), offsetof(E, seq),
                        offsetof(E, spawner), offsetof(E, name), offsetof(E, entity)}));
  using G = populace_config;
  EXPECT_TRUE(in_order({offsetof(G, size), offsetof(G, world_file), offsetof(G, world_text),
                        offsetof(G, store), offsetof(G, snapshot), offsetof(G, snapshot_size),
                        offsetof(G, start), offsetof(G, events), offsetof(G, events_after),
                        offsetof(G, context), offsetof(G, spawn), offsetof(G, despawn),
                        offsetof(G, place), offsetof(G, event), offsetof(G, log)}));
}

TEST(CArguments, EachStatusHasItsNumberAndName) {
  std::string names;
  for (int status = -1; status <= 6; ++status) {
    names.append(populace_status_name(static_cast<populace_status>(status))).append(" ");
  }
  EXPECT_EQ(names,
            "internal ok invalid_argument not_found name_taken inactive_instance limit_exceeded "
            "unavailable ");
}

TEST(CArguments, ALaterHeadersConfigIsTakenUnlessItUsesALaterField) {
  CGame game;
  struct {
    populace_config known;
    const char* later;
  } config{.known = game.config, .later = nullptr};
  config.known.size = sizeof config;
  EXPECT_EQ(populace_create(&config.known, &game.service), POPULACE_OK);
  populace_destroy(game.service);

  config.later = "set";
  EXPECT_TRUE(game.refused(populace_create(&config.known, &game.service), "newer than populace"));
}

TEST(CArguments, AWrongConfigIsRefusedWithItsCauseAndMakesNoStateFile) {
  const ScratchFolder folder;
  const auto state = (folder / "state.db").string();
  static constexpr std::int64_t in_microseconds = 1'800'000'000'000'000;
  const std::map<std::string, void (*)(populace_config&)> mistakes{
      {"size: must be sizeof(populace_config), but is 0", [](auto& c) { c.size = 0; }},
      {"size: must be", [](auto& c) { c.size = SIZE_MAX; }},
      {"spawn: is required", [](auto& c) { c.spawn = nullptr; }},
      {"despawn: is required", [](auto& c) { c.despawn = nullptr; }},
      {"world_file: is required", [](auto& c) { c.world_text = nullptr; }},
      {"world_text: line 1, column 2", [](auto& c) { c.world_text = "{]"; }},
      {"world_text: tick_seconds: must", [](auto& c) { c.world_text = R"({"tick_seconds": 0})"; }},
      {"start: must be in milliseconds", [](auto& c) { c.start = &in_microseconds; }},
      {R"(did you mean "removed")", [](auto& c) { c.events = "spawned, remove"; }},
      {"store: must not be empty", [](auto& c) { c.store = ""; }},
      {"together with a state file", [](auto& c) { c.snapshot = "x"; }},
      {"snapshot: is required", [](auto& c) { c.snapshot_size = 9; }},
  };
  for (const auto& [cause, make] : mistakes) {
    CGame game;
    game.config.store = state.c_str();
    make(game.config);
    EXPECT_TRUE(game.refused(game.create(), cause));
    EXPECT_TRUE(game.refused(populace_poll(game.service, 0), cause));
    EXPECT_EQ(populace_next_poll(game.service), INT64_MAX);
    EXPECT_FALSE(std::filesystem::exists(state)) << cause;
  }
}

TEST(CArguments, NullsAreRefused) {
  CGame game;
  EXPECT_EQ(populace_create(&game.config, nullptr), POPULACE_INVALID_ARGUMENT);
  EXPECT_TRUE(game.refused(populace_poll(nullptr, 0), "there is no service"));
  EXPECT_EQ(populace_destroy(nullptr), POPULACE_OK);
  EXPECT_TRUE(game.refused(populace_create(nullptr, &game.service), "config: is required"));

  game.begin();
  auto* service = game.service;
  const populace_pose pose{};
  const void* snapshot = &pose;
  EXPECT_TRUE(game.refused(populace_command(service, nullptr, nullptr), "command: is required"));
  EXPECT_TRUE(game.refused(populace_reload(service, nullptr, nullptr, nullptr), "world_file: is"));
  EXPECT_TRUE(game.refused(populace_move_player(service, nullptr, "", 0, &pose), "player: is"));
  EXPECT_TRUE(game.refused(populace_move_player(service, "ann", "", 0, nullptr), "pose: is"));
  EXPECT_TRUE(game.refused(populace_remove_player(service, nullptr), "player: is required"));
  EXPECT_TRUE(game.refused(populace_save(service, &snapshot, nullptr), "size: is required"));
  EXPECT_EQ(snapshot, nullptr);
}

TEST(CArguments, AWrongReportIsRefusedAtOnce) {
  CGame game;
  game.begin();
  auto* service = game.service;
  const populace_pose nowhere{.x = NAN, .z = 0, .y = 0, .facing = 0};
  const auto long_text = '"' + std::string(70'000, 'a') + '"';
  EXPECT_TRUE(game.refused(populace_update_entity(service, 1, &nowhere, nullptr), "x: must"));
  EXPECT_TRUE(game.refused(populace_update_entity(service, 1, nullptr, "{hp}"), "state: line 1"));
  const auto deep = std::string(30'000, '[') + std::string(30'000, ']');
  EXPECT_TRUE(game.refused(populace_update_entity(service, 1, nullptr, deep.c_str()), "deeper"));
  EXPECT_TRUE(
      game.refused(populace_update_entity(service, 1, nullptr, long_text.c_str()), "64 KiB"));
  EXPECT_TRUE(game.refused(populace_move_player(service, "ann", "", 0, &nowhere), "x: must"));
  EXPECT_TRUE(game.refused(populace_remove_player(service, ""), "player: must not be empty"));
  for (const auto now : std::array<std::int64_t, 3>{-1, INT64_MIN, INT64_MAX}) {
    EXPECT_TRUE(game.refused(populace_poll(service, now), "now: must be in milliseconds"));
  }
  game.poll(1);
  EXPECT_EQ(game.log, "");
}

TEST(CArguments, AKillersLongNameDoesNotLoseTheKill) {
  CGame game;
  game.begin();
  EXPECT_EQ(populace_remove_entity(game.service, 1, true, std::string(257, 'a').c_str()),
            POPULACE_OK);
  game.poll(1);
  EXPECT_EQ(game.events.back()["event"], "removed");
  EXPECT_TRUE(contains(game.log, "1 in a world's report, by: must have at most 256 bytes"));
}

TEST(CArguments, TextStandsInForAFileAndFindsItsIncludes) {
  ScratchFolder folder;
  folder.write("wälder/wolves.json", three_wolves);
  const auto file = (folder / "wälder/world.json").string();
  CGame game{"\xEF\xBB\xBF{\r\n\"include\": [\"wolves.json\"]}"};
  game.config.world_file = file.c_str();
  game.begin();
  EXPECT_EQ(game.entities.size(), 3U);

  game.config.world_text = nullptr;
  EXPECT_TRUE(game.refused(game.create(), "world.json: cannot be read", POPULACE_NOT_FOUND));
}

}  // namespace
}  // namespace populace
