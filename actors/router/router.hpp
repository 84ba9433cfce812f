#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "actors/protocol/commits.hpp"
#include "actors/router/attach_handshake.hpp"
#include "actors/router/inventory_sender.hpp"
#include "actors/router/report_reader.hpp"

namespace populace {

/// All of the registry that is on a respawn's path: it carries the worlds' reports to zones, and
/// the zones' orders to worlds. It knows no names, definitions or rows of the home partition, and
/// reaches that only through `RouterHost`.
class Router {
 public:
  Router(const Self& self, RouterHost& host, bool in_cluster);
  Router(const Router&) = delete;
  Router& operator=(const Router&) = delete;

  // -- from worlds and callers

  void connect(const caf::actor& world, const ConnectWorld& request, Time since,
               NewestAtConnect newest) {
    if (const auto* connected = handshake_.connect(world, request, since, newest)) {
      orders_.note_zones_taken(*connected);
    }
  }
  /// True if the world is attached by it.
  bool attach(const caf::actor& world, const Attach& attach);
  void take(WorldReport& report);
  void take(const RepeatProbe& returned) { orders_.return_to_zone(returned); }
  void on_down(const caf::actor_addr& actor) { handshake_.on_down(actor); }

  Handled on(const RemoveEntity& command, const Request& request) {
    return entities_.on(command, request);
  }
  Handled on(const UpdateEntity& command, const Request& request) {
    return entities_.on(command, request);
  }
  Handled on(const ReleaseEntity& command, const Request& request) {
    return entities_.on(command, request);
  }

  Handled on(const DespawnEntity& command, const Request& request) {
    return entities_.on(command, request);
  }

  // -- from nodes, about zones that run beside their world

  /// Call it when a zone has started on a node.
  void allow_bypass(ZoneRoute& route);
  void take(BypassOpened opened);
  void take(const BypassedNotices& bypassed);

  // -- from the committer

  /// Call it before the events leave, so that their readers find the index up to date.
  void update_index(const IndexUpdate& update) { entities_.index().note(update); }
  /// Call it after they have left, so that no entity is recalled before it was announced.
  void send_orders(Outputs& outputs);
  /// For a partition that has closed or fallen asleep.
  void forget(PartitionId partition);

  // -- failures

  /// Replaces what the index holds of partitions that have moved with what their rows hold.
  void reindex(const std::set<PartitionId>& partitions, const std::vector<IndexUpdate>& alive) {
    entities_.index().recount(partitions, alive);
  }
  /// Attaches a zone's new actor, after its other mail. One that is `drained` needs nothing.
  void resume(ZoneRoute& route, bool drained);
  /// Has a zone's world list all that it holds again.
  void reattach(const std::string& zone);
  /// While the store fails, nothing is ordered.
  void suspend(bool suspended);

  /// When `wake` is to repeat requests and recalls, or release waiting orders. Ask after each
  /// message.
  std::optional<Time> next_resend();
  void wake();

  [[nodiscard]] ZoneMailer& zones() { return zones_; }
  [[nodiscard]] const ZoneMailer& zones() const { return zones_; }
  [[nodiscard]] const WorldTable& worlds() const { return worlds_; }
  [[nodiscard]] const EntityIndex& index() const { return entities_.index(); }

 private:
  Self self_;
  RouterHost* host_;
  ZoneMailer zones_;
  WorldTable worlds_;
  EntityRouter entities_;
  OrderSender orders_;
  ReportReader reports_;
  AttachHandshake handshake_;
  InventorySender inventories_;
  std::optional<Time> resend_at_;
};

}  // namespace populace
