// fixtures/format_1.sql is a state file as the first format stored it, with a row in every table.
// Every version must open it and find all of this. The fixture itself never changes.

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <populace/spawner_service.hpp>
#include <vector>

#include "tests/store/fixture_file.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

using namespace std::chrono_literals;

class Format1 : public testing::Test, public World {
 protected:
  void SetUp() override {
    SpawnerOptions options{.populations = {{.name = "deer", .count = 3, .respawn_seconds = 3600}}};
    service.emplace(SpawnerService::create(options, *this,
                                           {.store = open_fixture("format_1", folder / "state.db"),
                                            .events_after = 0,
                                            .start = Time{200s}})
                        .value());
    service->on_event([this](const Event& event) { events.push_back(event); });
    service->poll(Time{200s});
  }

  std::optional<NewEntity> spawn(const SpawnOrder& order) override {
    orders.push_back(order);
    return NewEntity{.entity = EntityId{1000 + orders.size()}};
  }
  void despawn(EntityId /*entity*/) override {}

  [[nodiscard]] std::vector<SpawnOrder> orders_of(const std::string& name) const {
    auto own = orders;
    std::erase_if(own, [&](const SpawnOrder& order) { return order.name != name; });
    return own;
  }

  ScratchFolder folder;
  std::vector<SpawnOrder> orders;
  std::vector<Event> events;
  std::optional<SpawnerService> service;
};

TEST_F(Format1, KeepsTimersAndSpentSlots) {
  const auto deer = service->explain("deer").value();
  EXPECT_EQ(deer.alive, 2);
  EXPECT_EQ(deer.next_spawn_seconds, 10 + 3600 - 200);
  EXPECT_EQ(service->explain("chests", {.instance = InstanceId{7}}).value().spent, 1);
  EXPECT_EQ(service->explain("ore").value().waiting, 1);
}

TEST_F(Format1, BringsEntitiesBackAsTheyWereLeft) {
  const auto deer = orders_of("deer").at(0);
  EXPECT_TRUE(deer.restored);
  EXPECT_EQ(deer.pose, (Pose{.x = 12.5, .z = -3}));
  EXPECT_EQ(deer.state.json(), (nlohmann::json{{"hp", 3}}));
  EXPECT_EQ(orders_of("chests").at(0).appearance.json(), (nlohmann::json{{"lid", "öak"}}));
}

TEST_F(Format1, KeepsFlagsOfEveryScopeAndTheClock) {
  using Flags = GetFlags::Result;
  EXPECT_EQ(service->call(GetFlags{}).value(), (Flags{"mined_out", "war"}));
  EXPECT_EQ(service->call(GetFlags{.player = "ada"}).value(), Flags{"medium"});
  EXPECT_EQ(service->call(GetFlags{.zone = "crypt", .instance = InstanceId{7}}).value(),
            Flags{"lever"});
  const auto clock = service->call(GetClock{}).value();
  EXPECT_EQ(clock.day, 2);
  EXPECT_EQ(clock.time, "12:40");
  EXPECT_EQ(clock.speed, 2);
}

TEST_F(Format1, KeepsBossesSetsAndIds) {
  EXPECT_EQ(
      service->call(GetBoss{"wyrm"}).value(),
      (BossStatus{.state = BossState::buried, .days_to_spawn = 1, .power = 2, .lair = "pit"}));
  EXPECT_EQ(orders_of("raid").size(), 2);  // the one that was alive, and the one that is overdue
  service->poll(Time{1000s});
  EXPECT_EQ(orders_of("raid").size(), 3);
  EXPECT_EQ(service->add_spawner({}).value(), SpawnerId{8});
}

TEST_F(Format1, KeepsJobsAndTemplates) {
  const auto job = service->call(GetJob{JobId{1}}).value().value();
  EXPECT_EQ(job.placed, 4);
  EXPECT_EQ(orders_of("job-1-group-1").size(), 4);
  EXPECT_EQ(service->call(EnqueueGeneration{.garrison = "guard"}).value(), JobId{2});
}

TEST_F(Format1, KeepsTheFirstAnswersToRequestIds) {
  EXPECT_EQ(service->call(AddSpawner{}, "add-chests").value(), SpawnerId{2});
  EXPECT_FALSE(service->call(GetClock{}, "add-chests"));
}

TEST_F(Format1, KeepsEventsForAReaderThatResumes) {
  const auto& first_event = std::get<Spawned>(events.at(0));
  EXPECT_EQ(first_event.seq, 1);
  EXPECT_EQ(first_event.name, "deer");
  EXPECT_EQ(first_event.entity, EntityId{1});
}

}  // namespace
}  // namespace populace
