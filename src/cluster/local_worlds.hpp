#pragma once

#include <map>
#include <utility>

#include "actors/router/order_window.hpp"
#include "src/cluster/protocol.hpp"

namespace populace::cluster {

/// The worlds that are connected to one front, which outlast its sessions. All of a world's orders
/// pass here, so this is where its `OrderWindow` is kept.
class LocalWorlds {
 public:
  /// `member` is the front's, and null while that has no session.
  LocalWorlds(Self self, const caf::actor& member, Duration resend_after)
      : self_{std::move(self)}, member_{&member}, resend_after_{resend_after} {}

  /// Client 0 if it is no world.
  [[nodiscard]] ClientId client_id_of(const caf::actor_addr& actor) const;

  // From the sender of the present message. They are dropped while there is no session, since the
  // world's next attach repeats its state.
  void take(ConnectWorld& request);
  void take(Attach& attach);
  void take(WorldReport& report);

  /// For one of the messages that the home sends to a world.
  template <class Message>
  void deliver(ClientId client, Message&& message) {
    if (const auto world = worlds_.find(client); world != worlds_.end()) {
      pass_on(world->second, std::forward<Message>(message));
    }
  }

  /// Connects them to the home of a new session.
  void resume() const;
  /// Sends the waiting orders for which overdue ones have made room.
  void release_orders();
  void remove(ClientId client);

 private:
  struct World {
    ClientId client{};
    caf::actor actor{};
    ResumeWorld connection{};
    bool detached = false;
    OrderWindow window{};
    Epoch epoch{};  ///< of the orders in the window
  };

  World* sender();
  void send_home(ClientId client, auto message) const;
  void release_orders(World& world) const;
  static void start_epoch(World& world, Epoch epoch);
  void pass_on(World& world, AttachRequest request) const;
  void pass_on(World& world, Detached detached) const;
  void pass_on(World& world, Orders orders) const;
  void pass_on(World& world, RepeatProbe probe) const;
  static void pass_on(World& world, const ZonesTaken& taken);

  Self self_;
  const caf::actor* member_;
  Duration resend_after_;
  std::map<ClientId, World> worlds_;
  ClientId last_client_{};
};

}  // namespace populace::cluster
