#pragma once

#include <map>
#include <populace/caf_types.hpp>
#include <string>
#include <vector>

#include "tests/actors/support/actor_test.hpp"
#include "tests/actors/support/switchable_store.hpp"

namespace populace::test {

/// A probe in a world's place, and what that world holds.
struct WorldProbe : Probe {
  using Probe::Probe;

  Incarnation incarnation{1};
  Epoch epoch{};
  std::map<EntityId, Ticket> live;
};

/// The registry and the actors that it starts, with probes as its callers, worlds and subscribers.
/// Entities are numbered from 101 as they are confirmed.
class RegistryTest : public ActorTest {
 protected:
  /// Starts the registry from the store, with `listener` subscribed and no world.
  void launch(ApplyWorld world_file = {});
  /// Launches it and attaches `world`.
  void start(ApplyWorld world_file = {});
  /// Stops it, and starts it again at that time. `world` lives on.
  void restart_at(double seconds, ApplyWorld world_file = {});

  /// The reply to a `Call`.
  Outcome outcome_of(Command command, std::string request_id = {});
  std::string call(Command command, std::string request_id = {}) {
    return in_words(outcome_of(std::move(command), std::move(request_id)));
  }
  template <class SomeCommand>
  typename SomeCommand::Result ask(SomeCommand command) {
    return std::get<typename SomeCommand::Result>(outcome_of(std::move(command)));
  }
  std::string owner_of(int entity) { return call(TryGetSpawnerOf{static_cast<EntityId>(entity)}); }
  std::string kill(int entity);
  /// The one that this spawner has spawned last.
  [[nodiscard]] int entity_of(std::string_view spawner) const;

  /// Answers a world's one `AttachRequest`, adding what it holds to `answer`.
  void attach(WorldProbe& some_world, Attach answer = {});
  void connect(WorldProbe& some_world, ConnectWorld request = {});
  void report(WorldProbe& some_world, std::vector<Notice> notices);
  /// Has a world carry out its orders until there are no more, and answers them in words.
  std::string obey(WorldProbe& some_world);
  /// The events since the last call.
  std::string events();
  /// What `world` was ordered to do, and then the events.
  std::string settle() { return joined({obey(world), events()}); }

  void run_until(double seconds);

  std::shared_ptr<SwitchableStore> store = std::make_shared<SwitchableStore>();
  Probe client{system()};
  Probe listener{system()};
  WorldProbe world{system()};
  std::vector<SpawnOrder> spawned;  ///< every order that was carried out
  Child registry;

 private:
  void carry_out(WorldProbe& some_world, const Order& order, std::vector<Notice>& answers);

  caf::actor ticker_;
  std::uint64_t calls_ = 0;
};

}  // namespace populace::test
