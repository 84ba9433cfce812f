// fixtures/format_2.sql holds what format 2 added: the states of rules, in a slot and in a spawner.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <populace/spawner_service.hpp>

#include "tests/store/fixture_file.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

class Format2 : public testing::Test, public World {
 protected:
  void SetUp() override {
    const Time a_minute_later{std::chrono::seconds{1'798'381'090}};
    const SpawnerOptions options{
        .populations = {{.name = "rare", .respawn_seconds = 3600, .chance = 0, .chance_step = 1},
                        wave}};
    service.emplace(SpawnerService::create(options, *this,
                                           {.store = open_fixture("format_2", folder / "state.db"),
                                            .start = a_minute_later})
                        .value());
    service->poll(a_minute_later);
  }

  std::optional<NewEntity> spawn(const SpawnOrder& /*order*/) override { return std::nullopt; }
  void despawn(EntityId /*entity*/) override {}

  /// One of it was defeated, and the other has yet to find a place.
  SpawnerDefinition wave{.name = "wave",
                         .count = 2,
                         .points = {{}, {.x = 100}},
                         .respawn = RespawnAt::never,
                         .cleared_flag = "won"};
  ScratchFolder folder;
  std::optional<SpawnerService> service;
};

TEST_F(Format2, KeepsLostRolls) {
  EXPECT_THAT(service->explain("rare").value().reasons,
              testing::Contains("Lost rolls have raised a slot's chance to 100%."));
}

TEST_F(Format2, KeepsADefeatThatHasYetToClearItsWave) {
  EXPECT_EQ(service->call(GetFlags{}).value(), GetFlags::Result{});
  wave.count = 0;
  ASSERT_TRUE(service->add_spawner(wave));
  EXPECT_EQ(service->call(GetFlags{}).value(), GetFlags::Result{"won"});
}

}  // namespace
}  // namespace populace
