#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>
#include <optional>
#include <populace/time.hpp>
#include <populace/world.hpp>
#include <populace/world_protocol.hpp>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

namespace populace {

/// The tickets that a world has been given, and the entities that still hold one.
class TicketLedger {
 public:
  /// Notes a ticket as its slot's highest. False if the slot has had this one or a higher.
  bool admit(const Ticket& ticket);
  /// Gives an admitted ticket its entity.
  void hold(const Ticket& ticket, const NewEntity& made);
  /// The ticket's entity, if it has one, is gone or is the world's own.
  void give_up(const Ticket& ticket);

  /// The entity that holds a ticket now.
  [[nodiscard]] std::optional<EntityId> holder_of(const Ticket& ticket) const;
  /// The entity that was made for a slot's highest ticket, also if it is gone; else 0.
  [[nodiscard]] EntityId made_for(const Ticket& ticket) const;
  [[nodiscard]] std::optional<Ticket> ticket_of(EntityId entity) const;
  [[nodiscard]] SpawnConfirmed confirmation_of(EntityId entity) const;
  /// In the order of their tickets.
  [[nodiscard]] std::vector<SpawnConfirmed> live() const;

  /// Forgets an owner's generations, once no copy of its orders can be under way any more.
  void end_owner(const OwnerEnded& ended, Time now);
  /// Orders of older epochs are ignored, so every owner without an entity can go.
  void begin_epoch();

 private:
  struct Slot {
    Generation highest{};
    EntityId entity{};
    bool held = false;
  };
  using Slots = std::vector<Slot>;
  using OwnerKey = std::tuple<PartitionId, LifeId, RunId>;

  static bool has_no_entity(const Slots& slots);
  Slot& slot_of(const Ticket& ticket);
  /// Null unless the ticket is its slot's highest.
  [[nodiscard]] const Slot* find(const Ticket& ticket) const;

  boost::unordered_flat_map<OwnerKey, Slots> owners_;
  boost::unordered_flat_map<EntityId, Ticket> tickets_;
  boost::unordered_flat_map<EntityId, Pose> adjusted_;
  std::set<RunId> runs_;                           ///< of the keys in `owners_`
  std::deque<std::pair<Time, OwnerEnded>> ended_;  ///< oldest first
};

}  // namespace populace
