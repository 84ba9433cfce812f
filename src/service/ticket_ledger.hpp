#pragma once

#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <deque>
#include <optional>
#include <populace/time.hpp>
#include <populace/world.hpp>
#include <populace/world_protocol.hpp>
#include <set>
#include <utility>
#include <vector>

#include "src/rules/bookkeeping/dense_map.hpp"

namespace populace {

/// The tickets that a world has been given, and the entities that still hold one.
class TicketLedger {
 public:
  TicketLedger() = default;
  TicketLedger(const TicketLedger&) = delete;
  TicketLedger& operator=(const TicketLedger&) = delete;

  /// Notes a ticket as its slot's highest. False if the slot has had this one or a higher.
  bool admit(const Ticket& ticket);
  /// Gives an admitted ticket its entity, which must hold no other.
  void hold(const Ticket& ticket, const NewEntity& made);
  /// The ticket's entity, if it has one, is gone or is the world's own.
  void give_up(const Ticket& ticket);
  void give_up(EntityId entity);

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
    static constexpr std::uint64_t most = ~std::uint64_t{0} >> 1U;

    std::uint64_t generation : 63 = 0;
    bool held : 1 = false;
    EntityId entity{};

    [[nodiscard]] Generation highest() const { return Generation{generation}; }
  };

  struct OwnerKey {
    PartitionId partition{};
    LifeId life{};
    RunId run{};

    bool operator==(const OwnerKey&) const = default;
    /// The table mixes the bits.
    friend std::size_t hash_value(const OwnerKey& key) {
      return number(key.life) ^ (number(key.partition) << 32U) ^ number(key.run);
    }
  };
  /// One owner's slots.
  using Page = std::vector<Slot>;
  using Pages = DenseMap<OwnerKey, Page>;

  /// Stands for a ticket in 48 bits: 28 for its page, and 20 for its slot.
  class Place {
   public:
    static constexpr unsigned slot_bits = 20;

    Place(Pages::Number page, SlotIndex slot)
        : parts_{static_cast<std::uint16_t>(number(slot)),
                 static_cast<std::uint16_t>((page << 4U) | (number(slot) >> 16U)),
                 static_cast<std::uint16_t>(page >> 12U)} {}

    [[nodiscard]] Pages::Number page() const { return (part(2) << 12U) | (part(1) >> 4U); }
    [[nodiscard]] std::uint32_t slot() const { return ((part(1) & 0xfU) << 16U) | part(0); }

   private:
    [[nodiscard]] std::uint32_t part(std::size_t index) const { return parts_[index]; }

    std::array<std::uint16_t, 3> parts_;
  };

  struct EntityAt {
    const Pages* pages = nullptr;

    EntityId operator()(Place place) const { return pages->at(place.page())[place.slot()].entity; }
  };

  static bool holds_nothing(const Page& page);
  Place place_for(const Ticket& ticket);
  Slot& slot_at(Place place) { return pages_.at(place.page())[place.slot()]; }
  /// Null unless the ticket is its slot's highest.
  [[nodiscard]] const Slot* find(const Ticket& ticket) const;

  Pages pages_;
  HandleSet<EntityId, Place, EntityAt> places_{EntityAt{&pages_}};  ///< of the slots that are held
  boost::unordered_flat_map<EntityId, Pose> adjusted_;
  std::set<RunId> runs_;                           ///< of the keys in `pages_`
  std::deque<std::pair<Time, OwnerEnded>> ended_;  ///< oldest first
};

}  // namespace populace
