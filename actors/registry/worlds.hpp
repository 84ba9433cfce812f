#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "actors/registry/bosses.hpp"
#include "actors/registry/entities.hpp"
#include "actors/registry/links.hpp"
#include "actors/registry/owners.hpp"
#include "actors/registry/players.hpp"

namespace populace {

/// populace's end of the links to worlds: attaching, their reports, and the orders that go to them.
class Worlds {
 public:
  Worlds(Home& home, Links& links, Zones& zones, Owners& owners, Players& players, Bosses& bosses,
         Entities& entities);

  // worlds_attach.cpp
  void connect(const caf::actor& world, const ConnectWorld& request, Time since);
  void attach(const caf::actor& world, Attach& attach);
  void on_down(const caf::actor_addr& actor);
  /// Has the worlds of some zones list what they hold again, under a new epoch.
  void reattach(const std::set<std::string>& zones);
  /// While the store fails, no world is attached, so nothing is ordered.
  void suspend(bool suspended);
  void deactivate(Partition& instance);

  // worlds.cpp
  void take(WorldReport& report);
  void release(PartitionId partition, Orders orders);
  void note(const Claim& claim);
  /// A zone that has closed will give no word on the tickets that it was still asked about.
  void note_closed(PartitionId partition);

  /// Whether a request to attach, or the recall of a stray, is unanswered.
  [[nodiscard]] bool awaits_answers() const;
  void resend();

 private:
  /// Each zone goes to the world that connected last. False if that leaves the newcomer none.
  bool settle_zones(Link& newcomer);
  void detach(Link& link);
  void request_attach(Link& link);
  void turn_away(Link& link, std::string reason);
  [[nodiscard]] std::vector<Partition*> partitions_of(const Link& link) const;
  void bury_earlier_world(const Link& link, Incarnation incarnation);
  void adopt_instances(const Link& link, const std::vector<InstanceRef>& instances);
  void adopt_players(const Link& link, const std::vector<MovePlayer>& players);
  void hand_out(Link& link, Attach& attach);

  /// Of a report from a world that has yet to attach, takes what that attach would bring too late
  /// for a `Sync`, or not at all: removals and updates.
  void take_early(const Link& link, WorldReport& report);
  /// False for a notice that is to be ignored. What is out of range in another is dropped from it.
  bool vet(Notice& notice) const;
  /// The partition of a ticket, if it is one of this world's.
  [[nodiscard]] Partition* partition_of(const Link& link, const Ticket& ticket) const;
  /// Deals with a notice whose ticket leads to no partition.
  void disown(Link& link, const Notice& notice);
  void recall_stray(Link& link, const Ticket& ticket, EntityId entity);
  void resolve(Link& link, const Ticket& ticket);
  void send(const Link& link, std::vector<Order> orders) const;

  Home* home_;
  Links* links_;
  Zones* zones_;
  Owners* owners_;
  Players* players_;
  Bosses* bosses_;
  Entities* entities_;
  bool suspended_ = false;
  std::map<Ticket, UpdateEntity> held_updates_;  ///< while suspended, merged for each entity
};

}  // namespace populace
