#pragma once

#include <string>
#include <utility>

#include "actors/router/world_table.hpp"

namespace populace {

/// Takes a world from `ConnectWorld` through `AttachRequest` to attached, and detaches it again.
class AttachHandshake {
 public:
  AttachHandshake(Self self, RouterHost& host, WorldTable& worlds, ZoneMailer& zones)
      : self_{std::move(self)}, host_{&host}, worlds_{&worlds}, zones_{&zones} {}

  /// Null if it is refused.
  ConnectedWorld* connect(const caf::actor& actor, const ConnectWorld& request, Time since,
                          NewestAtConnect newest);
  /// The world that is attached by this, if any. Its zones then need their inventories.
  ConnectedWorld* accept(const caf::actor& actor, const Attach& attach);

  /// Detaches the world, and asks it to list what it holds under a new epoch.
  void request_attach(ConnectedWorld& world);
  void resend_request(const ConnectedWorld& world) const;
  void on_down(const caf::actor_addr& actor);

  /// While it is suspended, no world is attached, so nothing is ordered.
  void suspend(bool suspended);
  [[nodiscard]] bool suspended() const { return suspended_; }

 private:
  /// Each zone goes to the world that connected last. False if that leaves the newcomer none.
  bool share_out_zones(ConnectedWorld& newcomer);
  void detach(ConnectedWorld& world);
  void disconnect(ConnectedWorld& world, std::string reason);

  Self self_;
  RouterHost* host_;
  WorldTable* worlds_;
  ZoneMailer* zones_;
  bool suspended_ = false;
};

}  // namespace populace
