#include "src/web/read_model.hpp"

#include <gtest/gtest.h>
#include <populace/limits.hpp>
#include <populace/memory_store.hpp>

#include "src/state/rows.hpp"
#include "src/web/load_read_model.hpp"

namespace populace {
namespace {

TEST(ReadModel, TakesNoOverlongNameFromAnAttach) {
  ReadModel model{{}};
  const std::string longest(limits::name_bytes, 'x');
  model.hear(Attach{
      .instances = std::vector<InstanceRef>{{.zone = longest + "x", .instance = InstanceId{1}}},
      .players = {{.player = longest},
                  {.player = longest + "x"},
                  {.player = "ada", .zone = longest + "x"}}});
  EXPECT_EQ(model.players.size(), 1);
  EXPECT_TRUE(model.players.contains(longest));
  EXPECT_EQ(model.instances.size(), 0);
}

TEST(ReadModel, AccusesNoSpawnerAfterMissedEvents) {
  ReadModel model{{}};
  model.knows_phase = true;
  model.hear(PlacementRefused{});
  ASSERT_TRUE(model.records.find(SpawnerId{}));
  model.hear(EventsMissed{});
  EXPECT_FALSE(model.records.find(SpawnerId{}));
  EXPECT_FALSE(model.knows_phase);
}

TEST(ReadModel, KeepsASetCapUntilTheFilesValueChanges) {
  using Caps = std::map<std::string, std::int64_t>;
  ReadModel model{{.caps = {{"orcs", 5}, {"elves", 1}}}};
  model.hear(SetCap{.cap = "orcs", .max = 9}, {});
  model.hear(ApplyWorld{.caps = Caps{{"orcs", 5}}}, {});
  EXPECT_EQ(model.caps.at("orcs").max, 9);
  EXPECT_FALSE(model.caps.contains("elves"));
  model.hear(ApplyWorld{.caps = Caps{{"orcs", 6}}}, {});
  EXPECT_EQ(model.caps.at("orcs").max, 6);
}

TEST(ReadModel, FindsAWaveByItsName) {
  const ReadModel model{
      {.encounters = {{.name = "a/b", .waves = {{.kind = "wolf"}, {.kind = "troll"}}}}}};
  const auto kind_of = [&](const char* name) {
    const auto* display = model.display_of({.type = OwnerType::set, .name = name});
    return display != nullptr ? display->kinds.at(0).kind : "";
  };
  EXPECT_EQ(kind_of("a/b/2"), "troll");
  for (const auto* other : {"a/b/0", "a/b/3", "a/b/", "a/1", "2"}) {
    EXPECT_EQ(kind_of(other), "") << other;
  }
}

TEST(LoadingOnClaim, ReadsWhatWasCommittedUpToTheClaim) {
  const auto store = std::make_shared<MemoryStore>();
  const auto shared_model = std::make_shared<SharedReadModel>(SpawnerOptions{});
  const auto loading = loading_on_claim(store, shared_model);
  const PartitionChange late{.partition = journal_partition,
                             .writes = {put_row(JournalRow{.last_event = 7})}};
  ASSERT_TRUE(store->commit({&late, 1}));
  ASSERT_TRUE(loading->claim({&home_partition, 1}));
  EXPECT_EQ(shared_model->with([](const ReadModel& model) { return model.last_event; }), 7);
}

}  // namespace
}  // namespace populace
