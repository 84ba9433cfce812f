#include "src/web/sweep.hpp"

#include <gtest/gtest.h>

namespace populace {
namespace {

void note_spawn(SharedReadModel& shared_model, std::uint64_t number) {
  Spawned event;
  event.spawner = SpawnerId{number};
  shared_model.with([&](ReadModel& model) { model.hear(event); });
}

TEST(Sweep, KeepsWhatIsListedAndWhatAppearsMeanwhile) {
  SharedReadModel shared_model{{.bosses = {{.name = "kept"}, {.name = "gone"}}}};
  for (std::uint64_t number = 1; number <= 2000; ++number) {
    note_spawn(shared_model, number);
  }
  const SpawnerInfo kept{.spawner = SpawnerId{7}, .type = OwnerType::boss, .name = "kept"};
  const auto ask = [&](const std::vector<Command>& /*queries*/) -> std::vector<Outcome> {
    note_spawn(shared_model, 5000);
    return {SpawnerPage{.spawners = {kept}}};
  };
  sweep_if_stale(shared_model, ask, {});
  shared_model.with([&](const ReadModel& model) {
    EXPECT_EQ(model.records.size(), 2);
    EXPECT_TRUE(model.records.find(SpawnerId{7}) && model.records.find(SpawnerId{5000}));
    EXPECT_EQ(model.displays.size(), 1);
    EXPECT_TRUE(model.display_of(kept));
  });
}

TEST(Sweep, DropsNothingIfTheServiceDoesNotAnswer) {
  SharedReadModel shared_model{{}};
  for (std::uint64_t number = 1; number <= 2000; ++number) {
    note_spawn(shared_model, number);
  }
  sweep_if_stale(shared_model, [](const auto&) { return std::vector<Outcome>{Error{}}; }, {});
  EXPECT_EQ(shared_model.with([](const ReadModel& model) { return model.records.size(); }), 2000);
}

}  // namespace
}  // namespace populace
