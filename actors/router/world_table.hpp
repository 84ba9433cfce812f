#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <populace/world_protocol.hpp>
#include <set>
#include <string>
#include <vector>

#include "actors/router/order_window.hpp"
#include "actors/router/reconciliation.hpp"
#include "actors/router/zone_mailer.hpp"

namespace populace {

/// The newest owner and anchor when a world connected. Later ones cannot be an earlier world's.
struct NewestAtConnect {
  SpawnerId owner{};
  std::uint64_t anchor = 0;
};

/// One world, and the zones that it serves.
struct ConnectedWorld {
  caf::actor actor{};  ///< null once it is gone; its zones then wait for another
  std::optional<std::set<std::string>> zones{};  ///< else all
  Time since{};  ///< when it first connected; in a cluster that may be before this registry began
  NewestAtConnect newest{};
  AttachRequest request{};
  std::optional<Attachment> attachment{};    ///< nothing until it has answered the request
  std::optional<Incarnation> incarnation{};  ///< at its last attach
  Reconciliation reconciliation{};
  OrderWindow window{};  ///< none in a cluster, where only the world's front sees all its orders
};

/// Which world serves each zone. One that names a zone goes before the one that takes all.
class WorldTable {
 public:
  explicit WorldTable(ZoneMailer& zones) : zones_{&zones} {}

  [[nodiscard]] bool serves(const ConnectedWorld& world, const std::string& zone) const {
    return of_zone(zone) == &world;
  }
  [[nodiscard]] std::optional<Attachment> attachment_of(const std::string& zone) const;
  [[nodiscard]] std::optional<Incarnation> incarnation_of(const std::string& zone) const;
  /// Whether a world has been asked to attach, and has yet to.
  [[nodiscard]] bool any_attaching() const;

  /// Null if the partition is gone, or another world's.
  [[nodiscard]] ZoneRoute* route_of(const ConnectedWorld& world, PartitionId partition) const;
  [[nodiscard]] std::vector<ZoneRoute*> routes_of(const ConnectedWorld& world) const;
  [[nodiscard]] bool is_anothers(const ConnectedWorld& world, PartitionId partition) const;

  [[nodiscard]] ConnectedWorld* find(const caf::actor& actor);
  [[nodiscard]] ConnectedWorld* attached_at(Epoch epoch);
  /// Null unless the zone's world is attached.
  [[nodiscard]] ConnectedWorld* attached_to(const std::string& zone);
  std::list<ConnectedWorld>& all() { return worlds_; }

 private:
  [[nodiscard]] const ConnectedWorld* of_zone(const std::string& zone) const;

  ZoneMailer* zones_;
  std::list<ConnectedWorld> worlds_;
};

}  // namespace populace
