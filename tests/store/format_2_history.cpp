#include "tests/store/format_2_history.hpp"

#include <algorithm>
#include <gtest/gtest.h>
#include <map>
#include <populace/spawner_service.hpp>
#include <utility>

#include "src/state/rows.hpp"
#include "tests/store/fixture_file.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace::format_2 {

SpawnerOptions world_file() {
  return {
      .default_respawn_seconds = 3600,
      .seed = 1,
      .populations =
          {{.name = "rare", .chance = 0, .chance_step = 1},
           {.name = "wave",
            .count = 2,
            .points = {{}, {.x = 100}},
            .respawn = RespawnAt::never,
            .cleared_flag = "won"},
           {.name = "ogre", .down_flag = "ogre_down", .history = 5},
           {.name = "chest", .reset_on = "weekly"},
           {.name = "coffer", .reset_on = "bell"},
           {.name = "ghost", .respawn = RespawnAt::next_window, .when = {.any_flags = {"bell"}}},
           {.name = "deer", .respawn_seconds = 1000, .tags = {"herd"}},
           {.name = "jackals", .count = 2, .respawn_seconds = 1, .refill_below = 1},
           {.name = "eel", .respawn_seconds = 1, .min_cycle_seconds = 500},
           {.name = "bees", .count = 2, .respawn_seconds = 1, .pacing_seconds = 499},
           {.name = "wisp", .lifetime_seconds = 500},
           {.name = "boars",
            .count = 2,
            .radius = 1000,
            .kinds = {{.kind = "chief", .weight = 0, .min = 1, .cooldown_seconds = 500},
                      {.kind = "boar"}},
            .respawn_seconds = 30,
            .pack_radius = 5},
           {.name = "mice", .when = {.flags = {"bell"}}, .cap = "vermin"},
           {.name = "rats", .count = 2, .cap = "vermin"},
           {.name = "gnats", .count = 5, .around_players = AroundPlayers{.max_distance = 20}},
           {.name = "sheep"},
           {.name = "guards", .zone = "crypt", .instance_template = true, .count = 2}},
      .schedules = {{.flag = "weekly", .first = "2027-01-01 00:01", .lasts_seconds = 5}},
      .caps = {{"vermin", 2}},
      .encounters = {{.name = "raid", .waves = {{}, {.delay_seconds = 500}}},
                     {.name = "duel", .waves = {{}}},
                     {.name = "rout", .when = {.unless = {"bell"}}, .waves = {{}}},
                     {.name = "siege", .waves = {{}}},
                     {.name = "ambush", .when = {.flags = {"horn"}}, .waves = {{}}}}};
}

namespace {

/// Once armed, it takes nothing after the first commit of a dispatch, as if the service had died.
class StoreThatStops final : public Store {
 public:
  explicit StoreThatStops(std::shared_ptr<Store> store) : store_{std::move(store)} {}

  Expected<void> commit(std::span<const PartitionChange> changes) override {
    if (stopped_) {
      return failure(ErrorCode::unavailable, "it has stopped");
    }
    for (const auto& change : changes) {
      stopped_ |= armed && std::ranges::any_of(change.writes, [](const Write& write) {
                    return write.value && write.key.front() == erase_row(DispatchRow{}).key.front();
                  });
    }
    return store_->commit(changes);
  }
  Expected<void> load(PartitionId partition, const RowReader& read) override {
    return store_->load(partition, read);
  }
  Expected<std::vector<Fence>> claim(std::span<const PartitionId> partitions) override {
    return store_->claim(partitions);
  }

  bool armed = false;

 private:
  std::shared_ptr<Store> store_;
  bool stopped_ = false;
};

class History final : public World {
 public:
  explicit History(const std::filesystem::path& file)
      : store_{std::make_shared<StoreThatStops>(open_sqlite_store(file).value())},
        service_{SpawnerService::create(world_file(), *this, {.store = store_, .start = start})
                     .value()} {}

  void play() {
    run(SetCap{.cap = "vermin", .max = 0});
    living_.clear();
    service_.attach_world(std::make_shared<WorldLink>(*this));
    run(SetFlag{.flag = "bell"});
    run(SetFlag{.flag = "truce", .for_seconds = 100});
    run(SetFlag{.flag = "blessed", .player = "ada", .for_seconds = 100});
    run(SetRespawnRate{.rate = 2, .with_tag = "herd", .for_seconds = 3600});
    run(PauseSpawners{.spawner = "sheep", .despawn = true});
    run(MovePlayer{.player = "ada"});
    run(ActivateInstance{.zone = "crypt", .instance = InstanceId{1}});
    run(SetFlag{.flag = "alarm", .zone = "crypt", .instance = InstanceId{1}, .for_seconds = 100});
    for (const auto* name : {"wave", "ogre", "chest", "coffer", "ghost", "deer", "jackals", "eel",
                             "bees", "bees", "chief", "gnats", "guards", "raid/1", "duel/1"}) {
      const auto victim = living_.extract(name);
      ASSERT_TRUE(victim) << name;
      run(RemoveEntity{.entity = victim.mapped(), .by = "ada"});
    }
    run(DeactivateInstance{.zone = "crypt", .instance = InstanceId{1}, .keep_seconds = 3600});
    service_.poll(start + std::chrono::seconds{1});
    store_->armed = true;
    service_.execute(SetFlag{.flag = "horn"});
  }

 private:
  std::optional<NewEntity> spawn(const SpawnOrder& order) override {
    if (order.name == "wave" && order.pose.x > 0) {
      return std::nullopt;
    }
    const EntityId entity{++spawned_};
    living_.emplace(order.kind == "chief" ? order.kind : order.name, entity);
    return NewEntity{.entity = entity};
  }
  void despawn(EntityId entity) override {
    std::erase_if(living_, [&](const auto& entry) { return entry.second == entity; });
  }

  void run(Command command) {
    EXPECT_FALSE(std::holds_alternative<Error>(service_.execute(std::move(command))));
  }

  std::uint64_t spawned_ = 0;
  std::multimap<std::string, EntityId> living_;
  std::shared_ptr<StoreThatStops> store_;
  SpawnerService service_;
};

// Run this by hand, and only while format 2 is unreleased. After that the fixture never changes.
TEST(Format2History, DISABLED_WritesTheFixture) {
  const ScratchFolder folder;
  const auto file = folder / "state.db";
  History{file}.play();

  SQLite::Database database{file.string()};
  std::ofstream dump{FIXTURES "/format_2.sql"};
  dump << "-- A state file of format 2, written by format_2_history.cpp.\n";
  const auto* rows =
      "SELECT format('INSERT INTO rows VALUES(%d,%s,%s,%d)', partition, quote(key), "
      "quote(value), checksum) FROM rows";
  for (const auto* query :
       {"SELECT format('PRAGMA application_id = %d', application_id) FROM pragma_application_id",
        "SELECT format('PRAGMA user_version = %d', user_version) FROM pragma_user_version",
        "SELECT 'BEGIN'", "SELECT sql FROM sqlite_schema",
        "SELECT format('INSERT INTO fences VALUES(%d,%d)', partition, fence) FROM fences", rows,
        "SELECT 'COMMIT'"}) {
    for (SQLite::Statement lines{database, query}; lines.executeStep();) {
      dump << lines.getColumn(0).getString() << ";\n";
    }
  }
}

}  // namespace
}  // namespace populace::format_2
