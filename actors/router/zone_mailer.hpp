#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "actors/router/router_host.hpp"

namespace populace {

struct SentRemoval {
  RemoveEntity removal{};
  Time at{};
};

/// The way to one partition's actor. While there is none, its mail waits in the outbox.
struct ZoneRoute {
  PartitionId partition{};
  InstanceRef place{};
  bool closing = false;  ///< or kept: it owns no entity any more
  Child actor{};         ///< if it runs in this process
  bool on_node = false;  ///< if it runs on a node of a cluster
  std::vector<ZoneInput> outbox{};
  std::int64_t slots_in_outbox = 0;
  bool urgent = false;        ///< the outbox holds mail that is not throttled
  bool delayed = false;       ///< the outbox waits for a later burst, or for urgent mail
  bool falls_asleep = false;  ///< the outbox holds its actor's last mail
  Child ending_actor{};       ///< one that has had that mail
  std::vector<SentRemoval> sent_removals{};  ///< the latest, with which its node may be lost
};

/// Collects the mail for each zone's actor, and sends it in one message at `flush`.
class ZoneMailer {
 public:
  ZoneMailer(Self self, RouterHost& host, bool in_cluster);

  ZoneRoute& add(const PartitionRow& row);
  void erase(PartitionId partition);
  [[nodiscard]] ZoneRoute* find(PartitionId partition) const;
  [[nodiscard]] std::map<PartitionId, ZoneRoute>& all() { return routes_; }
  [[nodiscard]] bool in_cluster() const { return in_cluster_; }

  void send(ZoneRoute& route, ZoneInput input);
  void send_notice(ZoneRoute& route, Notice&& notice, const Request& request);
  void send_notices(ZoneRoute& route, std::vector<Notice>&& notices);
  /// For input that starts so many `slots` at once. Each flush sends one burst of those and delays
  /// the rest, so that the steps and orders of a large world are never all in memory together.
  void send_throttled(ZoneRoute& route, ZoneInput input, std::int64_t slots);
  void send_barrier(ZoneRoute& route, const Request& request);
  /// Call it after the home partition's batch is sent: no zone may commit an effect before its
  /// cause.
  void flush();

  [[nodiscard]] bool any_delayed() const { return !delayed_.empty(); }
  void next_burst();

  /// Its actor has been restarted, and gets the mail that waited.
  void resume(ZoneRoute& route);
  void resume_on_node(ZoneRoute& route);
  /// The removals that its last actor may have missed, and those that wait for its next.
  std::vector<RemoveEntity> take_unacknowledged(ZoneRoute& route) const;
  /// Tells the hub, after the zone's mail so far, unless the zone is on no node or is leaving it.
  void send_to_hub_after_mail(ZoneRoute& route, HubInput input);
  /// Sends a `Handover` as its last mail. False if it was on no node.
  bool stop_on_node(ZoneRoute& route);
  /// If it has an actor, that gets a `Handover` to no node with its next mail, and then no more.
  void put_to_sleep(ZoneRoute& route);
  /// Null unless the actor was a zone's, which then has none.
  ZoneRoute* note_failed(const caf::actor_addr& actor);

 private:
  void mark_urgent(ZoneRoute& route);
  /// Where the next notices go: the outbox's last input, if they can join it.
  std::vector<Notice>& open_notices(ZoneRoute& route, const Request& request);
  void send_to_node(ZoneRoute& route);
  void keep_sent_removals(ZoneRoute& route) const;

  Self self_;
  RouterHost* host_;
  bool in_cluster_;
  std::map<PartitionId, ZoneRoute> routes_;
  boost::unordered_flat_map<PartitionId, ZoneRoute*> by_id_;  ///< faster, for each notice and order
  std::vector<PartitionId> with_mail_;
  std::deque<PartitionId> delayed_;
};

}  // namespace populace
