#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <populace/commands.hpp>
#include <populace/error.hpp>
#include <populace/events.hpp>
#include <populace/instruments.hpp>
#include <populace/options.hpp>
#include <populace/placement_policy.hpp>
#include <populace/store.hpp>
#include <populace/time.hpp>
#include <populace/world.hpp>
#include <populace/world_link.hpp>
#include <string>
#include <utility>
#include <variant>

namespace spdlog {
class logger;
}  // namespace spdlog

namespace populace {

struct ServiceSetup {
  std::shared_ptr<SpawnPlacementPolicy> placement{};  ///< else every point is accepted
  std::shared_ptr<spdlog::logger> logger{};           ///< else warnings go to standard error
  std::shared_ptr<Store>
      store{};  ///< to go on from and commit to; else state ends with the service
  std::optional<std::uint64_t>
      events_after{};  ///< with a store: repeats the events after this `seq`
  /// For a world that outlives the service: the link that it keeps. Its clock is that of `poll`.
  std::shared_ptr<WorldLink> link{};
  /// Without a store, the state is also kept in memory, so that an actor that fails is restarted.
  /// If false, such a failure ends the service, which is then faster and smaller.
  bool restarts_actors = true;
  Instruments instruments{};
  Time start = now();  ///< on the clock that `poll` is given
  /// Measures the budget of a poll.
  std::function<std::chrono::steady_clock::time_point()> stopwatch = std::chrono::steady_clock::now;
};

/// populace for a game with a tick loop: the same actors, run on the caller's thread.
///
/// A call that has a result returns with all its effects. The world's callbacks and the event
/// handlers run inside such calls and inside `poll`, never inside an actor, so they may call back.
///
/// A method that answers a plain `bool` or `optional` says no while the store fails, and may yet
/// take effect. `call` tells the two apart.
class SpawnerService {
 public:
  /// Nothing spawns before the first call or poll, so handlers added now miss no event.
  /// `world` must outlive the service. With `setup.link`, that link's world is the one used.
  static Expected<SpawnerService> create(SpawnerOptions options, World& world,
                                         ServiceSetup setup = {});

  SpawnerService(SpawnerService&&) noexcept;
  SpawnerService& operator=(SpawnerService&&) noexcept;
  ~SpawnerService();

  // -- time -------------------------------------------------------------------------------------

  /// Does all that is due up to `now`, each thing at its own time, then gives generation jobs one
  /// slice. With a `budget` it stops when that is used up, and jobs get what is left of it.
  /// Answers whether work remains.
  bool poll(Time now, std::optional<std::chrono::nanoseconds> budget = std::nullopt);

  /// No timer fires before this. Calls may bring it forward.
  [[nodiscard]] std::optional<Time> next_deadline() const;

  /// The time of whatever is being done now.
  [[nodiscard]] Time time() const;

  // -- a world that restarts ----------------------------------------------------------------------

  /// The world is gone, with its entities. Timers run on, and nothing is ordered.
  void detach_world();
  /// Attaches a world in place of the last. To a new link, entities come back as they were left.
  void attach_world(std::shared_ptr<WorldLink> link);

  // -- saving -----------------------------------------------------------------------------------

  /// Returns once all that the game has told the service is committed, or says why it is not.
  /// It moves no time on, and callbacks may call it too.
  Expected<void> sync();
  /// A `sync`, and then a snapshot of `ServiceSetup::store`, which must be a `MemoryStore`.
  Expected<std::string> save();

  // -- events -----------------------------------------------------------------------------------

  void on_event(std::function<void(const Event&)> handler);

  /// Subscribes to one type of event, as in `on<BossBuried>(shake_the_pile)`.
  template <class SomeEvent>
  void on(std::function<void(const SomeEvent&)> handler) {
    on_event([handler = std::move(handler)](const Event& event) {
      if (const auto* wanted = std::get_if<SomeEvent>(&event)) {
        handler(*wanted);
      }
    });
  }

  void on_spawned(std::function<void(const Spawned&)> handler) { on(std::move(handler)); }
  void on_spawn_set_cleared(std::function<void(const SpawnSetCleared&)> handler) {
    on(std::move(handler));
  }

  // -- any command ------------------------------------------------------------------------------

  /// A command that repeats a `request_id` gets the first answer and does nothing.
  Outcome execute(Command command, std::string request_id = {});

  /// Runs a command and answers its own type of result, as in `call(GetBoss{.boss = "walker"})`.
  template <class SomeCommand>
  Expected<typename SomeCommand::Result> call(SomeCommand command, std::string request_id = {}) {
    auto outcome = execute(std::move(command), std::move(request_id));
    if (auto* error = std::get_if<Error>(&outcome)) {
      return tl::unexpected{std::move(*error)};
    }
    return std::get<typename SomeCommand::Result>(std::move(outcome));
  }

  // -- spawners, sets and instances -------------------------------------------------------------

  Expected<SpawnerId> add_spawner(SpawnerDefinition definition);
  bool remove_spawner(SpawnerRef spawner, InstanceRef where = {});
  bool reset_spawner(SpawnerRef spawner, InstanceRef where = {});
  /// An empty set clears at the next call or poll, so that its id is known by then.
  Expected<SpawnerId> start_spawn_set(SpawnSetDefinition definition);
  bool cancel_spawn_set(SpawnerRef set, bool despawn = false, InstanceRef where = {});
  Expected<void> activate_instance(std::string zone, InstanceId instance);
  Expected<void> deactivate_instance(std::string zone, InstanceId instance);
  Expected<SpawnerPage> list_spawners(ListSpawners query = {});
  Expected<Explanation> explain(SpawnerRef spawner, InstanceRef where = {});

  // -- entities ---------------------------------------------------------------------------------

  std::optional<SpawnerId> try_get_spawner_of(EntityId entity);
  bool release_entity(EntityId entity);
  Expected<EntityPage> list_entities(ListEntities query = {});

  // -- queued until the next poll or call with a result; an error in one is logged ---------------

  void remove_entity(EntityId entity, bool defeated = true);
  void remove_entity(EntityId entity, bool defeated, std::string by);
  void update_entity(UpdateEntity update);
  void move_player(MovePlayer move);
  void remove_player(std::string player);

 private:
  class Loop;
  explicit SpawnerService(std::unique_ptr<Loop> loop);

  std::unique_ptr<Loop> loop_;
};

}  // namespace populace
