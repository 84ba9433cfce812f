#include "src/web/sweep.hpp"

#include <gtest/gtest.h>

namespace populace {
namespace {

void note_spawn(Notebook& notebook, std::uint64_t number) {
  Spawned event;
  event.spawner = SpawnerId{number};
  event.entity = EntityId{number};
  notebook.with([&](Notes& notes) { notes.hear(event); });
}

TEST(Sweep, KeepsWhatIsListedAndWhatAppearsMeanwhile) {
  Notebook notebook{{.populations = {{.name = "kept"}, {.name = "gone"}}}};
  for (std::uint64_t number = 1; number <= 2000; ++number) {
    note_spawn(notebook, number);
  }
  const SpawnerInfo kept{.spawner = SpawnerId{7}, .name = "kept"};
  const auto ask = [&](const std::vector<Command>& queries) -> std::vector<Outcome> {
    if (std::holds_alternative<ListSpawners>(queries.front())) {
      return {SpawnerPage{.spawners = {kept}}};
    }
    note_spawn(notebook, 5000);
    return {EntityPage{.entities = {{.entity = EntityId{7}}}}};
  };
  sweep_if_cluttered(notebook, ask, {});
  notebook.with([&](const Notes& notes) {
    EXPECT_EQ(notes.entities.size(), 2);
    EXPECT_TRUE(notes.entities.find(EntityId{7}) && notes.entities.find(EntityId{5000}));
    EXPECT_EQ(notes.records.size(), 2);
    EXPECT_EQ(notes.sketches.size(), 1);
    EXPECT_TRUE(notes.sketches.find(sketch_key(kept)));
  });
}

TEST(Sweep, DropsNothingIfTheServiceDoesNotAnswer) {
  Notebook notebook{{}};
  for (std::uint64_t number = 1; number <= 2000; ++number) {
    note_spawn(notebook, number);
  }
  sweep_if_cluttered(notebook, [](const auto&) { return std::vector<Outcome>{Error{}}; }, {});
  EXPECT_EQ(notebook.with([](const Notes& notes) { return notes.entities.size(); }), 2000);
}

}  // namespace
}  // namespace populace
