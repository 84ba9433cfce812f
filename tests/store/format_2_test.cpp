// fixtures/format_2.sql holds every row and every state of a rule that format 2 added. Every later
// version must open it and find all of this.

#include <cmath>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <populace/spawner_service.hpp>
#include <set>

#include "src/state/stored_state.hpp"
#include "tests/store/fixture_file.hpp"
#include "tests/store/format_2_history.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

TEST(Format2Fixture, HasEveryNewRowAndTheStateOfEveryRule) {
  const ScratchFolder folder;
  auto state = StoredState::recover(*open_fixture("format_2", folder / "state.db")).value();
  std::set<int> tags;
  std::size_t wave_ends = 0;
  std::size_t dispatches = 0;
  const auto note = [&](const RuleStates& states) {
    for (const auto& one : states) {
      tags.insert(number(one.tag));
    }
  };
  for (auto& [partition, rows] : state.zones) {
    for (const auto& row : rows.all<LifeRow>()) {
      note(row.progress.rule_states);
    }
    for (const auto& row : rows.all<SlotRow>()) {
      note(row.slot.rule_states);
    }
    wave_ends += rows.all<WaveEndRow>().size();
    dispatches += rows.all<DispatchRow>().size();
  }
  EXPECT_EQ(tags, (std::set{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}));
  auto& home = state.home;
  EXPECT_THAT((std::vector{wave_ends, dispatches, home.all<FlagRiseRow>().size(),
                           home.all<SchedulesRow>().size(), home.all<SchedulesCheckedRow>().size(),
                           home.all<CapRow>().size(), home.all<PauseRow>().size(),
                           home.all<RateRow>().size(), home.all<RatesChangedRow>().size(),
                           home.all<HistoryRow>().size()}),
              testing::Each(testing::Gt(0U)));
}

/// It is opened a minute later, for a game that has restarted.
class Format2 : public testing::Test, public World {
 protected:
  using Flags = GetFlags::Result;

  void SetUp() override {
    service.emplace(SpawnerService::create(format_2::world_file(), *this,
                                           {.store = open_fixture("format_2", folder / "state.db"),
                                            .start = a_minute_later})
                        .value());
    service->on_spawned([this](const Spawned& event) { spawned[event.name].push_back(event); });
    service->poll(a_minute_later);
  }

  std::optional<NewEntity> spawn(const SpawnOrder& /*order*/) override {
    return NewEntity{.entity = EntityId{++last_entity}};
  }
  void despawn(EntityId /*entity*/) override {}

  Explanation explain(const char* name) { return service->explain(name).value(); }
  Flags flags(GetFlags scope = {}) { return service->call(std::move(scope)).value(); }

  static constexpr Time a_minute_later = format_2::start + std::chrono::minutes{1};
  ScratchFolder folder;
  std::uint64_t last_entity = 1000;
  std::map<std::string, std::vector<Spawned>> spawned;
  std::optional<SpawnerService> service;
};

TEST_F(Format2, KeepsLostRolls) {
  EXPECT_THAT(explain("rare").reasons,
              testing::Contains("Lost rolls have raised a slot's chance to 100%."));
}

TEST_F(Format2, KeepsADefeatThatHasYetToClearItsWave) {
  EXPECT_FALSE(flags().contains("won"));
  auto wave = service->call(GetSpawner{.spawner = "wave"}).value().definition;
  wave.count = 0;
  ASSERT_TRUE(service->add_spawner(wave));
  EXPECT_TRUE(flags().contains("won"));
}

TEST_F(Format2, KeepsFlagsAndWhenTheyClear) {
  EXPECT_EQ(flags(), (Flags{"bell", "horn", "ogre_down", "truce"}));
  EXPECT_EQ(flags({.player = "ada"}), Flags{"blessed"});
  service->poll(format_2::start + std::chrono::seconds{100});
  ASSERT_TRUE(service->reset_spawner("ogre"));
  EXPECT_EQ(flags(), (Flags{"bell", "horn"}));
  EXPECT_EQ(flags({.player = "ada"}), Flags{});
}

TEST_F(Format2, ActsOnTheRiseThatItMissedAndOnNoOther) {
  EXPECT_EQ(spawned["chest"].size(), 1);
  EXPECT_EQ(spawned["coffer"].size(), 0);
  EXPECT_EQ(spawned["ghost"].size(), 0);
}

TEST_F(Format2, KeepsRatesCyclesPacesAndTheDelaysOfWaves) {
  for (const auto* name : {"deer", "eel", "bees", "raid"}) {
    EXPECT_EQ(explain(name).next_spawn_seconds, 440) << name;
  }
  ASSERT_TRUE(service->call(SetRespawnRate{.with_tag = "herd"}));
  EXPECT_EQ(explain("deer").next_spawn_seconds, 880);
}

TEST_F(Format2, KeepsPacksWithTheirCentresAndCooldowns) {
  EXPECT_EQ(spawned["jackals"].size(), 1);
  const auto& boars = spawned["boars"];
  ASSERT_EQ(boars.size(), 2);
  EXPECT_EQ(boars[1].kind, "boar");
  EXPECT_LE(std::hypot(boars[0].x - boars[1].x, boars[0].z - boars[1].z), 10);
}

TEST_F(Format2, KeepsAges) { EXPECT_EQ(spawned["wisp"].at(0).age, 60); }

TEST_F(Format2, KeepsACapAndWhoHadItsRoom) {
  EXPECT_EQ(spawned["rats"].size(), 0);
  ASSERT_TRUE(service->call(SetCap{.cap = "vermin", .max = 2}));
  EXPECT_EQ(spawned["rats"].size(), 2);
  EXPECT_EQ(spawned["mice"].size(), 0);
}

TEST_F(Format2, KeepsAClearedSpotClear) {
  ASSERT_TRUE(service->call(MovePlayer{.player = "ada"}));
  EXPECT_EQ(spawned["gnats"].size(), 0);
  ASSERT_TRUE(service->call(MovePlayer{.player = "ada", .x = 1000}));
  EXPECT_EQ(spawned["gnats"].size(), 1);
}

TEST_F(Format2, KeepsPausesAndHistories) {
  EXPECT_TRUE(service->call(GetSpawner{.spawner = "sheep"}).value().paused);
  const auto history = service->call(GetHistory{.spawner = "ogre"}).value().events;
  ASSERT_FALSE(history.empty());
  EXPECT_EQ(std::get<Removed>(history.back()).by, "ada");
}

TEST_F(Format2, KeepsEncountersWhereTheyWere) {
  EXPECT_TRUE(spawned["siege/1"].at(0).restored);
  EXPECT_EQ(spawned["ambush/1"].size(), 1);  // its request had not reached the home partition
  EXPECT_EQ(spawned["duel/1"].size(), 0);
}

TEST_F(Format2, KeepsAKeptInstance) {
  ASSERT_TRUE(service->activate_instance("crypt", InstanceId{1}));
  service->poll(a_minute_later);
  ASSERT_EQ(spawned["guards"].size(), 1);
  EXPECT_TRUE(spawned["guards"][0].restored);
  EXPECT_EQ(flags({.zone = "crypt", .instance = InstanceId{1}}), Flags{"alarm"});
}

}  // namespace
}  // namespace populace
