#include <caf/actor_registry.hpp>
#include <caf/actor_system.hpp>
#include <caf/actor_system_config.hpp>
#include <caf/scoped_actor.hpp>
#include <gtest/gtest.h>
#include <map>
#include <populace/caf.hpp>
#include <populace/memory_store.hpp>
#include <stdexcept>

#include "actors/protocol/timers.hpp"
#include "src/service/launch.hpp"
#include "tests/service/rig.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

/// Only a test that has failed waits this long.
constexpr auto patience = 60s;

/// A game server with an actor system of its own. The test's thread is its world and its reader.
class Host {
 public:
  explicit Host(int threads) : system{configured(threads)} {}
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host() { stop(registry); }

  [[nodiscard]] caf::actor address() const { return caf::actor_cast<caf::actor>(self); }

  void start(SpawnerOptions options, std::shared_ptr<Store> store = {}) {
    registry = populace::start(
                   system, std::move(options), address(),
                   {.store = std::move(store), .subscribers = {{address(), {.batched = true}}}})
                   .value();
  }

  /// Returns once no actor but the host's own is left.
  void shut_down() {
    stop(std::exchange(registry, {}));
    system.registry().await_running_count_equal(1);
  }

  template <class SomeCommand>
  Expected<typename SomeCommand::Result> request(SomeCommand command) {
    Expected<typename SomeCommand::Result> answer;
    self->request(registry, patience, std::move(command))
        .receive([&](typename SomeCommand::Result& result) { answer = std::move(result); },
                 [&](const caf::error& error) { answer = tl::unexpected{to_error(error)}; });
    return answer;
  }

  void serve_until(const std::function<bool()>& done) {
    while (!done()) {
      if (auto report = link.take_report()) {
        self->send(registry, std::move(*report));
      }
      self->receive([&](const Orders& orders) { link.carry_out(orders); },
                    [&](const AttachRequest& asked) { self->send(registry, *link.attach(asked)); },
                    [&](const EventBatch& batch) { note(batch); },
                    caf::after(patience) >> [] { throw std::runtime_error{"nothing came"}; });
    }
  }

  void serve_until_spawned(std::size_t count) {
    serve_until([&] { return spawned.size() >= count; });
  }

  caf::actor_system_config config;
  caf::actor_system system;
  caf::scoped_actor self{system};
  caf::actor registry;
  FakeWorld world;
  WorldLink link{world, {.clock = [] { return dawn; }}};
  std::vector<Spawned> spawned;
  std::size_t removed = 0;

 private:
  caf::actor_system_config& configured(int threads) {
    configure(config);
    set_threads(config, threads);
    return config;
  }

  void note(const EventBatch& batch) {
    for (const auto& event : batch.events) {
      if (const auto* one = std::get_if<Spawned>(&event)) {
        spawned.push_back(*one);
      }
      removed += std::holds_alternative<Removed>(event) ? 1 : 0;
    }
  }
};

TEST(ThreadPool, ASpawnerIsAddedByRequestAndRespawnsInRealTime) {
  Host host{2};
  host.start({});
  const auto wolves = host.request(AddSpawner{{.count = 2, .respawn_seconds = 0.002}}).value();
  host.serve_until_spawned(2);
  EXPECT_EQ(host.request(TryGetSpawnerOf{EntityId{1}}).value(), wolves);
  host.link.remove_entity(EntityId{1});
  host.serve_until_spawned(3);
  EXPECT_GE(host.spawned[2].t, host.spawned[0].t + 2ms);
  EXPECT_EQ(host.request(TryGetSpawnerOf{EntityId{1}}).value(), std::nullopt);
}

TEST(ThreadPool, BadOptionsAndBadRequestsComeBackAsErrors) {
  Host host{2};
  EXPECT_TRUE(
      contains(start(host.system, {.tick_seconds = 0}, {}).error().message, "tick_seconds"));
  host.start({});
  const auto error = host.request(AddSpawner{{.count = -1}}).error();
  EXPECT_EQ(error.code, ErrorCode::invalid_argument);
  EXPECT_TRUE(contains(error.message, "count"));
}

TEST(ThreadPool, AnExitMessageStopsEveryActorAndTheNextStartGoesOnFromTheStore) {
  const auto store = std::make_shared<MemoryStore>();
  const SpawnerOptions options{
      .populations = {{.name = "wolves", .count = 3, .respawn_seconds = 3600}},
      .bosses = {{.name = "walker", .lairs = {{.name = "pile"}}}}};
  Host host{2};
  host.start(options, store);
  host.serve_until_spawned(3);
  host.link.remove_entity(EntityId{1});
  host.serve_until([&] { return host.removed == 1; });
  host.shut_down();

  host.link.remove_entity(EntityId{2});
  host.start(options, store);
  host.serve_until([&] { return host.removed == 2; });
  const auto wolves = host.request(Explain{"wolves"}).value();
  EXPECT_EQ(wolves.alive, 1);
  EXPECT_EQ(wolves.waiting, 2);
  EXPECT_EQ(host.world.orders.size(), 3);
  host.shut_down();
}

TEST(ThreadPool, ASnapshotAfterASyncHoldsEveryReportAndCommandThatWasSentBefore) {
  const auto store = std::make_shared<MemoryStore>();
  SpawnerOptions options{.clock = {.speed = 0},
                         .bosses = {{.name = "walker", .lairs = {{.name = "den"}}}}};
  for (int index = 0; index < 200; ++index) {
    options.populations.push_back({.name = std::to_string(index),
                                   .zone = std::to_string(index % 5),
                                   .respawn = RespawnAt::never});
  }
  Host host{4};
  host.start(options, store);
  host.serve_until_spawned(200);
  for (std::uint64_t entity = 2; entity <= 200; ++entity) {
    host.link.remove_entity(EntityId{entity});
  }
  host.link.update_entity({.entity = EntityId{1}, .x = 7});
  host.self->send(host.registry, SkipTime{48});
  host.self->send(host.registry, RaiseBossPower{"walker"});
  host.self->send(host.registry, *host.link.take_report());
  std::string saved;
  host.self->request(host.registry, patience, Sync{})
      .receive([&] { saved = store->snapshot(); }, [](const caf::error&) { ADD_FAILURE(); });

  Rig loaded{options, {.store = MemoryStore::restore(saved).value()}};
  const auto walker = loaded->call(GetBoss{"walker"}).value();
  EXPECT_EQ(walker.days_to_spawn, 8);
  EXPECT_EQ(walker.power, 2);
  ASSERT_EQ(loaded.world.orders.size(), 1);
  EXPECT_EQ(loaded.world.orders[0].pose.x, 7);
}

TEST(ThreadPool, AnEncounterOpensSpawnersThatTakeTurnsUnderACap) {
  SpawnerOptions options{
      .caps = {{"wild", 3}},
      .encounters = {
          {.name = "raid", .cleared_flag = "safe", .waves = {{}, {.delay_seconds = 0.002}}}}};
  for (int index = 0; index < 6; ++index) {
    options.populations.push_back({.name = std::to_string(index),
                                   .count = 2,
                                   .respawn_seconds = 3600,
                                   .when = {.flags = {"safe"}},
                                   .lifetime_seconds = 0.002,
                                   .cap = "wild"});
  }
  Host host{4};
  host.world.on_spawn = [&](const SpawnOrder& /*order*/, std::optional<NewEntity>& /*made*/) {
    EXPECT_LT(host.world.alive.size(), 3);
  };
  host.start(options);
  for (const std::uint64_t wave : {1U, 2U}) {
    host.serve_until_spawned(wave);
    host.world.alive.clear();
    host.link.remove_entity(EntityId{wave});
  }
  host.serve_until_spawned(2 + 12);
  std::set<std::string> first;
  for (const auto& order : host.world.orders | std::views::take(2 + 3)) {
    first.insert(order.name);
  }
  EXPECT_EQ(first, (std::set<std::string>{"0", "1", "2", "raid/1", "raid/2"}));
}

/// Each owner's orders, in its own order: three waves of 40 spawners, a set and two jobs.
std::map<std::string, std::vector<std::pair<std::string, Pose>>> spawns_on(int threads) {
  constexpr std::size_t wave = std::size_t{40} * 5;
  SpawnerOptions options{
      .seed = 5, .yield_operations = 100, .clock = {.speed = 0}, .garrisons = {army(150, 1000)}};
  for (int index = 0; index < 40; ++index) {
    options.populations.push_back({.name = "pack-" + std::to_string(index),
                                   .zone = std::to_string(index % 7),
                                   .count = 5,
                                   .radius = 50,
                                   .kinds = {{.kind = "wolf"}, {.kind = "bear"}},
                                   .respawn_seconds = 1,
                                   .respawn_jitter_seconds = 1});
  }
  Host host{threads};
  const auto actors = launch(host.system, options,
                             {.world = host.address(),
                              .subscribers = {{host.address(), {.batched = true}}},
                              .virtual_start = dawn})
                          .value();
  host.registry = actors.registry;
  for (std::size_t waves = 1; waves < 3; ++waves) {
    host.serve_until_spawned(wave * waves);
    for (const auto& [entity, order] : std::exchange(host.world.alive, {})) {
      host.link.remove_entity(entity);
    }
    host.serve_until([&] { return host.removed == wave * waves; });
    actors.environment->time->advance_to(actors.environment->time->now() + 2s);
    host.self->send(actors.ticker, Tick{});
  }
  host.request(StartSpawnSet{{.name = "raid", .total = 9, .radius = 5, .points = {{}, {.x = 99}}}})
      .value();
  host.request(EnqueueGeneration{.garrison = "army"}).value();
  host.request(EnqueueGeneration{.garrison = "army", .x = 500}).value();
  // It starts once all the units of the other two are on their way.
  const auto last =
      host.request(EnqueueGeneration{.garrison = "army", .auto_spawn = false}).value();
  while (!host.request(GetJob{last})->value().started_at) {
    host.self->send(actors.ticker, Tick{.idle = true});
  }
  host.serve_until_spawned(3 * wave + 9 + 300);

  std::map<std::string, std::vector<std::pair<std::string, Pose>>> spawns;
  for (const auto& order : host.world.orders) {
    spawns[order.name].emplace_back(order.kind, order.pose);
  }
  return spawns;
}

TEST(ThreadPool, OneTwoAndFourThreadsGiveEachSpawnerTheSameSpawnsAndEachJobTheSameLayout) {
  const auto on_one = spawns_on(1);
  EXPECT_EQ(on_one.at("pack-39").size(), 15);
  EXPECT_TRUE(on_one.contains("job-2-group-30"));
  EXPECT_TRUE(spawns_on(2) == on_one);
  EXPECT_TRUE(spawns_on(4) == on_one);
}

}  // namespace
}  // namespace populace::test
